rect_layer(analyze USES replay)
rect_program(rect-analyze analyze)
