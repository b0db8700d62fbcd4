add_test_program(saves)
