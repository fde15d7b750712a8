import * as v from 'valibot';
import { percent } from '../../engine/odds';
import { capitalise } from '../../engine/words';

const about = <const Name extends string, Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
): v.ObjectSchema<{ about: v.LiteralSchema<Name, undefined> } & Fields, undefined> =>
  v.object({ about: v.literal(name), ...fields });

const [text, number] = [v.string(), v.number()];

/** Why the game asks before it carries out a command. Creatures and items appear by title, as in events. */
export const reasonSchema = v.union([
  about('fight', { foe: text, win: number }),
  about('peaceful', { foe: text }),
  about('vain-chase', { foe: text }),
  about('fatal-flight', { foe: text, wound: number }),
  about('costly-flight', { foe: text, wound: number }),
  about('seen-leaving', { foe: text, wound: number }),
  about('last-oil', {}),
  about('last-light', {}),
  about('short-of-oil', { oil: number }),
  about('dragon-ahead', { cave: text }),
  about('self-harm', { wound: number }),
  about('embers', { wound: number }),
  about('deadly-drink', { item: text }),
  about('retreat', {}),
  about('swap', { item: text, spare: text }),
  about('drop-in-use', { item: text }),
  about('better-gear', { item: text, weapon: v.boolean() }),
]);

export type Reason = v.InferOutput<typeof reasonSchema>;

export function tellQuestion(reason: Reason): string {
  switch (reason.about) {
    case 'fight':
      return `Fight ${reason.foe} to the death? Your chance is ${percent(reason.win)}.`;
    case 'peaceful':
      return `${capitalise(reason.foe)} means you no harm. Attack anyway?`;
    case 'vain-chase':
      return `${capitalise(reason.foe)} will get away before you reach it. Chase it anyway?`;
    case 'fatal-flight':
      return `Fleeing ${reason.foe} costs ${reason.wound} health, and will kill you. Flee?`;
    case 'costly-flight':
      return `${capitalise(reason.foe)} is after you, and leaving costs ${reason.wound} health. Flee?`;
    case 'seen-leaving':
      return `${capitalise(reason.foe)} will see you go, and that costs ${reason.wound} health. Go anyway?`;
    case 'last-oil':
      return 'That may take the last of your oil, and end the run. Go on?';
    case 'last-light':
      return 'You lack the oil to light the lantern again. Douse it?';
    case 'short-of-oil':
      return `That way may take ${reason.oil} oil, which is all you have or more. Set out?`;
    case 'dragon-ahead':
      return `That way leads to the Dragon, in the ${reason.cave}. Go on?`;
    case 'self-harm':
      return `That will cost you ${reason.wound} health. Do it?`;
    case 'embers':
      return `The Dragon has set that cave burning, and it will cost you ${reason.wound} health. Go in?`;
    case 'deadly-drink':
      return `To drink ${reason.item} is certain death. Drink it?`;
    case 'retreat':
      return 'Walk out without the five artefacts, and end the run?';
    case 'swap':
      return `Your pack is full. Leave ${reason.spare} for ${reason.item}?`;
    case 'drop-in-use':
      return `You are using ${reason.item}. Drop it anyway?`;
    case 'better-gear':
      return reason.weapon ? `Arm yourself with ${reason.item}?` : `Put on ${reason.item}?`;
  }
}
