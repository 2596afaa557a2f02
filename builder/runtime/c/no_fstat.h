/* Pyodide's `struct stat` is not musl's. SDL only asks it "is this a regular file?". */
#define _GNU_SOURCE 1
#include <sys/stat.h>
#undef S_ISREG
#define S_ISREG(mode) 1
#define fstat(fd, buffer) 0
