rect_layer(replay USES schema)
rect_program(rect-replay replay)
