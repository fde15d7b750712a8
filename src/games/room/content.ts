import * as v from 'valibot';
import { whole } from '../../engine/schemas';
import { isPrintable } from '../../engine/words';

/** The five ways of moving. Every room has one monster of each. */
export const GAITS = ['patrols', 'flits', 'listens', 'sleeps', 'follows'] as const;
export type Gait = (typeof GAITS)[number];

export const CHESTS = 3;
export const LONGEST = { monster: 10, sound: 24, chest: 16 };
export const MOST_POINTS = 1000;

const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.nonEmpty(), v.maxLength(longest), v.check(isPrintable));

const breed = v.object({ name: text(LONGEST.monster), gait: v.picklist(GAITS), sound: text(LONGEST.sound) });
const chest = v.object({
  name: text(LONGEST.chest),
  points: whole(1, MOST_POINTS),
});

export type Breed = v.InferOutput<typeof breed>;

export const gaitsMissing = (breeds: Breed[]): Gait[] => GAITS.filter((gait) => !breeds.some((it) => it.gait === gait));

export const contentSchema = v.object({
  monsters: v.pipe(
    v.array(breed),
    v.check((breeds) => gaitsMissing(breeds).length === 0),
  ),
  chests: v.pipe(v.array(chest), v.minLength(CHESTS)),
});

export type Content = v.InferOutput<typeof contentSchema>;
