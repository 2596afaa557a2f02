#pragma once
#include <Python.h>

/* Makes Python take its small objects from pools. */
void use_pools(void);

/* Zeroes what has been freed, so that a saved image of memory compresses well. */
void wipe_free_memory(void);
