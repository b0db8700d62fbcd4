add_test_program(story)
