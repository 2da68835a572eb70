reticle_test_program(reticle-io-tests SOURCES ../support/headless_main.cpp LIBRARIES reticle_io)
