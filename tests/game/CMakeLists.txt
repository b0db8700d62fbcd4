add_test_program(game)
