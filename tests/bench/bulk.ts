import { caverns } from './command';
import { atLeast, atMost, type Figure, mb, ms, whole } from './figures';

/** A heap takes a while to reach its working size, so memory counts as constant if this much more work adds under a quarter. */
const constant = (measure: string, small: number, large: number, base: string): Figure =>
  atMost(measure, large, 1.25 * small, mb, `${base}: ${mb(small)}`);

export function heroes(): Figure[] {
  const sheet = ['--level', '5', '--race', 'elf', '--class', 'fighter', '--method', '4d6', '--seed', '1', '--json'];
  const [timed, some, many] = [100_000, 200_000, 800_000].map((count) =>
    caverns(['hero', ...sheet, '--count', `${count}`]),
  );
  return [
    atMost('100,000 full sheets to JSON', timed.time, 3000, ms),
    constant('Peak memory, 800,000 heroes', some.megabytes, many.megabytes, '200,000'),
  ];
}

export function bots(): Figure[] {
  const worlds = caverns(['world', 'caverns', '--seeds', '1..1000', '--json']);
  const [few, many] = [250, 1000].map((count) => caverns(['simulate', 'caverns', '--seeds', `1..${count}`, '--json']));
  return [
    atLeast('Cavern worlds a second', 1000 / (worlds.time / 1000), 100, whole),
    atMost('1,000 careful cavern games', many.time, 20_000, ms),
    constant('Peak memory, 1,000 games', few.megabytes, many.megabytes, '250'),
  ];
}
