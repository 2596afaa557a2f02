/* Blends sprites four pixels at a time. SDL has such code for other processors, but not for wasm. */
#include <wasm_simd128.h>

#include "SDL_internal.h"
#include "video/SDL_blit.h"

#define ALPHA_MASK 0xff000000u

/* (from * weight + onto * (255 - weight)) / 255, rounded, for eight channels. */
#define MIX(half, from, onto, weight)                                      \
    divide_by_255(wasm_i16x8_add(wasm_u16x8_extmul_##half##_u8x16(from, weight), \
                                 wasm_u16x8_extmul_##half##_u8x16(onto, wasm_v128_not(weight))))

static inline v128_t divide_by_255(v128_t sum) {
    sum = wasm_i16x8_add(sum, wasm_i16x8_splat(128));
    return wasm_u16x8_shr(wasm_i16x8_add(sum, wasm_u16x8_shr(sum, 8)), 8);
}

static inline v128_t blend(v128_t from, v128_t onto) {
    v128_t weight = wasm_i8x16_shuffle(from, from, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15);
    from = wasm_v128_or(from, wasm_u32x4_splat(ALPHA_MASK));
    return wasm_u8x16_narrow_i16x8(MIX(low, from, onto, weight), MIX(high, from, onto, weight));
}

static void blend_rows(SDL_BlitInfo *info) {
    for (int row = 0; row < info->dst_h; row++) {
        const Uint32 *from = (const Uint32 *)(info->src + row * info->src_pitch);
        Uint32 *onto = (Uint32 *)(info->dst + row * info->dst_pitch), *end = onto + info->dst_w;
        for (; onto + 4 <= end; from += 4, onto += 4) {
            v128_t pixels = wasm_v128_load(from);
            if (wasm_v128_any_true(wasm_u32x4_shr(pixels, 24)))
                wasm_v128_store(onto, blend(pixels, wasm_v128_load(onto)));
        }
        for (; onto < end; from++, onto++)
            wasm_v128_store32_lane(onto, blend(wasm_v128_load32_zero(from), wasm_v128_load32_zero(onto)), 0);
    }
}

/* The linker puts this in front of SDL's own choice of a blender. */
SDL_BlitFunc __real_SDL_CalculateBlitA(SDL_Surface *surface);
SDL_BlitFunc __wrap_SDL_CalculateBlitA(SDL_Surface *surface) {
    SDL_PixelFormat *from = surface->format, *onto = surface->map->dst->format;
    int plain = (surface->map->info.flags & ~SDL_COPY_RLE_MASK) == SDL_COPY_BLEND;
    if (plain && from->Amask == ALPHA_MASK && from->format == onto->format) return blend_rows;
    return __real_SDL_CalculateBlitA(surface);
}
