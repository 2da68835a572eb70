// Mesa's driver is unloaded before LeakSanitizer looks, which would take what its globals hold for leaks.

extern "C" int dlclose(void*) {
    return 0;
}
