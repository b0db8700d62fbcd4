if(MSX2KIT_WINDOW)
    add_test_program(window)
endif()
