add_test_program(package)
