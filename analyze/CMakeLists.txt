rect_layer(analyze USES record)
rect_program(rect-analyze analyze main.c)
