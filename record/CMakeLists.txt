rect_layer(record USES replay)
rect_program(rect-record record main.c)
