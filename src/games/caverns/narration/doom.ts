import type { Line } from '../../../engine/view';
import { listed } from '../../../engine/words';
import type { DoomEvent, Omen } from '../events';
import { line } from './encounter';

const named = (caves: string[]): string => listed(caves.map((cave) => `the ${cave}`));

const OMENS: Record<Omen, (caves: string, who: string) => string> = {
  flood: (caves) => `Water roars into ${caves}. Wading there will put out your lantern.`,
  patrol: (caves) => `Drums! A patrol turns out in ${caves}.`,
  wings: (caves, dragon) => `${dragon} screams in ${caves}. From now on it hardly rests.`,
  'cave-in': (caves) => `The ground heaves, and ${caves} falls in for good.`,
  bounty: (caves) => `Word of your haul has reached ${caves}. The hunt for you is on.`,
  windfall: (caves) => `A wall splits in ${caves}, and bares an old store of oil.`,
  collapse: (caves, keeper) =>
    `The caverns are falling! The map counts down each cave's turns. The way out is by ${caves}, where ${keeper} wakes.`,
};

export function tellDoom(event: DoomEvent): Line {
  switch (event.type) {
    case 'omen':
      return line('danger', OMENS[event.omen](named(event.caves), event.who));
    case 'fallen':
      return line('bad', `${named(event.caves)} ${event.caves.length > 1 ? 'fall' : 'falls'} in.`);
    case 'waded':
      return line('bad', 'You come in under a sheet of floodwater.');
    case 'ambush':
      return line('danger', `The whistling stops. ${event.foe} lies in wait in the ${event.cave}.`);
    case 'sprung':
      return line('danger', `${event.foe} was waiting, and has laid snares!`);
  }
}
