rect_layer(render USES analyze)
rect_program(rect-render render)
