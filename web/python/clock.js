/** The clocks and calendars that Emscripten's libc asks its host for. */
const NANOSECONDS_PER_MS = 1e6;
const MS_PER_DAY = 864e5;
const WALL_CLOCK = 0;
const TM_FIELDS = 10;
const TM_FIRST_YEAR = 1900;

/** @param {import("./memory.js").Memory} memory */
export function clockImports(memory) {
  /**
   * Fills a `struct tm`.
   * @param {number} ms Since 1970.
   * @param {number} address
   * @param {boolean} local
   */
  function describe(ms, address, local) {
    /** @param {number} at */
    const east = (at) => (local ? -60 * new Date(at).getTimezoneOffset() : 0);
    const date = new Date(ms + east(ms) * 1000);
    const year = date.getUTCFullYear();
    const winter = Math.min(east(Date.UTC(year, 0)), east(Date.UTC(year, 6)));
    memory
      .ints(address, TM_FIELDS)
      .set([
        date.getUTCSeconds(),
        date.getUTCMinutes(),
        date.getUTCHours(),
        date.getUTCDate(),
        date.getUTCMonth(),
        year - TM_FIRST_YEAR,
        date.getUTCDay(),
        (date.getTime() - Date.UTC(year, 0)) / MS_PER_DAY,
        Number(east(ms) > winter),
        east(ms),
      ]);
  }

  /** @param {number} address Of a `struct tm`, which is normalised. @param {boolean} local */
  function seconds(address, local) {
    const [second, minute, hour, day, month, year] = memory.ints(address, TM_FIELDS);
    const fields = /** @type {const} */ ([year + TM_FIRST_YEAR, month, day, hour, minute, second]);
    const ms = local ? new Date(...fields).getTime() : Date.UTC(...fields);
    if (Number.isNaN(ms)) return -1n;
    describe(ms, address, local);
    return BigInt(ms / 1000);
  }

  /** @type {Record<string, (...values: any[]) => unknown>} */
  const imports = {
    emscripten_date_now: () => Date.now(),
    emscripten_get_now: () => performance.now(),
    clock_time_get(clock, _precision, address) {
      const ms = clock === WALL_CLOCK ? Date.now() : performance.now();
      memory.setLong(address, ms * NANOSECONDS_PER_MS);
    },
    clock_res_get: (_clock, address) => memory.setLong(address, NANOSECONDS_PER_MS),
    _gmtime_js: (time, address) => describe(Number(time) * 1000, address, false),
    _localtime_js: (time, address) => describe(Number(time) * 1000, address, true),
    _timegm_js: (address) => seconds(address, false),
    _mktime_js: (address) => seconds(address, true),
    _tzset_js() {}, // libc asks once, while the image is made, when the zone is not yet known.
  };
  return imports;
}
