import * as v from 'valibot';
import { counted, isPrintable, listed } from '../../../engine/words';
import { type CaveMap, FEATURES, type Flaw } from './cave-map';
import { pictureFlaw } from './picture';
import { tunnelFlaw } from './tunnel-checks';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRST'];
const CAVE_COUNT = LETTERS.length;
const TUNNELS_PER_CAVE = 3;
const PICTURE = { columns: 37, rows: 7 };

const prose = (what: string, longest: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.nonEmpty(`the ${what} is missing`),
    v.maxLength(longest, ({ received }) => `the ${what} has ${received} characters; the most is ${longest}`),
    v.check(isPrintable, `the ${what} holds a control character`),
  );

const tunnel = v.exactOptional(v.picklist(LETTERS, ({ received }) => `there is no cave ${received} to lead to`));

const caveSchema = v.object({
  id: v.picklist(LETTERS, `a map has exactly ${CAVE_COUNT} caves, lettered A to T`),
  name: prose('name', 18),
  description: prose('description', 130),
  features: v.pipe(
    v.array(v.picklist(FEATURES, ({ received }) => `${received} is not a feature; use ${listed(FEATURES, 'or')}`)),
    v.check((features) => !(features.includes('narrow') && features.includes('vast')), "can't be both narrow and vast"),
  ),
  exits: v.pipe(
    v.strictObject({ north: tunnel, south: tunnel, east: tunnel, west: tunnel }),
    v.entries(TUNNELS_PER_CAVE, ({ received }) => `has ${counted(+received, 'exit')}, and needs ${TUNNELS_PER_CAVE}`),
  ),
});

const pictureRow = v.pipe(
  v.string(),
  v.maxLength(
    PICTURE.columns,
    ({ received }) => `the picture is ${received} columns wide; the most is ${PICTURE.columns}`,
  ),
);

function rollFlaw({ caves }: CaveMap): Flaw | undefined {
  for (const [index, { id, name }] of caves.entries()) {
    const earlier = caves.slice(0, index);
    const namesake = earlier.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (earlier.some((other) => other.id === id)) {
      return { at: ['caves', index], problem: `its letter is taken; a map has ${CAVE_COUNT} caves, one to a letter` };
    }
    if (namesake) return { at: ['caves', index], problem: `cave ${namesake.id} is already called ${namesake.name}` };
  }
  const missing = LETTERS.filter((letter) => !caves.some(({ id }) => id === letter));
  if (missing.length > 0) {
    const count = `the map has ${counted(caves.length, 'cave')}, and needs ${CAVE_COUNT}`;
    return { at: ['caves'], problem: `${count}: there is no cave ${listed(missing, 'or')}` };
  }
  const misplaced = caves.findIndex(({ id }, index) => id !== LETTERS[index]);
  return misplaced < 0 ? undefined : { at: ['caves', misplaced], problem: 'the caves are out of order' };
}

/** Every check on a map, whether it comes from a map file or inside a run file. */
export const caveMapSchema: v.GenericSchema<unknown, CaveMap> = v.pipe(
  v.object({
    name: prose("map's name", 24),
    entrance: v.picklist(LETTERS, ({ received }) => `the entrance must be a letter from A to T, not ${received}`),
    picture: v.pipe(
      v.array(pictureRow),
      v.maxLength(PICTURE.rows, ({ received }) => `the picture has ${received} rows; the most is ${PICTURE.rows}`),
    ),
    caves: v.array(caveSchema),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const flaw = rollFlaw(dataset.value) ?? tunnelFlaw(dataset.value) ?? pictureFlaw(dataset.value);
    if (!flaw) return;
    const step = (key: unknown): v.IssuePathItem => ({
      type: 'unknown',
      origin: 'value',
      input: null,
      key,
      value: null,
    });
    const [first, ...rest] = flaw.at;
    addIssue({ message: flaw.problem, path: [step(first), ...rest.map(step)] });
  }),
);
