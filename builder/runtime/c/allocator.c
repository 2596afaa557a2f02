/* Memory for Python's small objects. Pyodide is built without pymalloc, and malloc is slower. */
#include "allocator.h"

#include <malloc.h>
#include <stdint.h>
#include <unistd.h>

#define STEP_BYTES 8
#define SMALL_BYTES 256
#define POOL_BYTES 8192
#define POOLS_AT_ONCE 32
#define MAX_HEAP_BYTES (1u << 31)

typedef struct Block {
    struct Block *next;
} Block;

/* A pool holds blocks of one size, here in steps. 0 marks memory that came from malloc. */
static uint8_t pool_steps[MAX_HEAP_BYTES / POOL_BYTES];
static Block *free_blocks[SMALL_BYTES / STEP_BYTES + 1];

static unsigned steps_of(void *block) { return pool_steps[(uintptr_t)block / POOL_BYTES]; }

static __attribute__((noinline)) Block *new_pool(unsigned steps) {
    static char *spare, *spare_end;
    if (spare == spare_end) {
        char *pools = memalign(POOL_BYTES, POOLS_AT_ONCE * POOL_BYTES);
        if (!pools) return NULL;
        spare = memset(pools, 0, POOLS_AT_ONCE * POOL_BYTES);
        spare_end = pools + POOLS_AT_ONCE * POOL_BYTES;
    }
    char *pool = spare;
    spare += POOL_BYTES;
    pool_steps[(uintptr_t)pool / POOL_BYTES] = steps;
    size_t size = steps * STEP_BYTES;
    for (char *at = pool; at + 2 * size <= spare; at += size) ((Block *)at)->next = (Block *)(at + size);
    return (Block *)pool;
}

static void *allocate(void *context, size_t size) {
    if (size > SMALL_BYTES) return malloc(size);
    unsigned steps = size ? (size + STEP_BYTES - 1) / STEP_BYTES : 1;
    Block *block = free_blocks[steps] ? free_blocks[steps] : new_pool(steps);
    if (block) free_blocks[steps] = block->next;
    return block;
}

static void *allocate_zeroed(void *context, size_t count, size_t each) {
    size_t size = count * each; /* Python has checked for overflow. */
    if (size > SMALL_BYTES) return calloc(count, each);
    void *block = allocate(context, size);
    return block ? memset(block, 0, size) : NULL;
}

static void release(void *context, void *memory) {
    unsigned steps = steps_of(memory);
    if (!steps) return free(memory);
    ((Block *)memory)->next = free_blocks[steps];
    free_blocks[steps] = memory;
}

static void *resize(void *context, void *memory, size_t size) {
    if (!memory) return allocate(context, size);
    size_t room = steps_of(memory) * STEP_BYTES;
    if (!room) return realloc(memory, size ? size : 1);
    if (size <= room && 2 * size > room) return memory;
    void *moved = allocate(context, size);
    if (!moved) return NULL;
    memcpy(moved, memory, size < room ? size : room);
    release(context, memory);
    return moved;
}

void use_pools(void) {
    PyMemAllocatorEx pools = {NULL, allocate, allocate_zeroed, resize, release};
    PyMem_SetAllocator(PYMEM_DOMAIN_MEM, &pools);
    PyMem_SetAllocator(PYMEM_DOMAIN_OBJ, &pools);
}

/* malloc does not list its free chunks, so take them all, largest first, and give them back. */
static void wipe_free_chunks(void) {
    char *end = sbrk(0);
    Block *taken = NULL;
    for (size_t size = 1 << 20; size >= sizeof(Block); size /= 2) {
        Block *chunk;
        do {
            chunk = memset(malloc(size), 0, size);
            chunk->next = taken;
            taken = chunk;
        } while ((char *)chunk < end);
    }
    while (taken) {
        Block *chunk = taken;
        taken = chunk->next;
        chunk->next = NULL;
        free(chunk);
    }
}

void wipe_free_memory(void) {
    for (unsigned steps = 1; steps <= SMALL_BYTES / STEP_BYTES; steps++)
        for (Block *block = free_blocks[steps]; block; block = block->next)
            memset(block + 1, 0, steps * STEP_BYTES - sizeof(Block));
    wipe_free_chunks();
}
