add_test_program(cli nlohmann_json::nlohmann_json)
