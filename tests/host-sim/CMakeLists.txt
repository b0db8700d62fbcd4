add_test_program(simulator)
