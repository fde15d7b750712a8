import type { Line } from '../../../engine/view';
import type { DoomEvent, Omen } from '../events';
import { line, named } from './encounter';

const OMENS: Record<Omen, (caves: string[], who: string, oil?: number) => string> = {
  flood: (caves) => `Water roars into ${named(caves)}. Wading there will put out your lantern.`,
  patrol: (caves) => `Drums! A patrol turns out in ${named(caves)}.`,
  wings: (caves, dragon) => `${dragon} screams in ${named(caves)}. From now on it hardly rests.`,
  'cave-in': (caves) => `The ground heaves, and ${named(caves)} falls in for good.`,
  bounty: (caves) => `Rivals camped in ${named(caves)} have heard of your haul. The hunt for you is on.`,
  windfall: (caves) => `A wall splits in ${named(caves)}, and bares an old store of oil.`,
  collapse: ([gate, backGate], keeper, oil) =>
    `The caverns are falling! The map counts down each cave's turns. The way by the ${gate} holds, but ${keeper} wakes there.${backGate ? ` Its twin, in the ${backGate}, must wade, but that way is flooded, takes about ${oil} oil, and won't wait.` : ''}`,
};

export const FORETOLD: Record<Omen, string> = {
  flood: 'the caves on your way will flood',
  patrol: 'a patrol will turn out',
  wings: 'the Dragon will hardly rest',
  'cave-in': 'a cave will fall in',
  bounty: 'there will be a price on your head',
  windfall: 'an old store of oil will come to light',
  collapse: 'it all comes down. Keep oil for the way home',
};

export function tellDoom(event: DoomEvent): Line {
  switch (event.type) {
    case 'omen':
      return line('danger', OMENS[event.omen](event.caves, event.who, event.oil));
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
