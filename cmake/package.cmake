# What `cmake --install` and CPack carry.
install(TARGETS msx2kit)
