// Mesa's driver is unloaded before LeakSanitizer looks, which would take what its globals hold for leaks.

extern "C" [[gnu::visibility("default")]] int dlclose(void*) {
    return 0;
}
