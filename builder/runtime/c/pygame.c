/* pygame-ce, which is one translation unit when built for the web. */

/* Weak, so that modules.c can choose the modules and the linker can drop the others. */
__attribute__((weak)) void PyInit_pygame_static();

#include "base.c"
