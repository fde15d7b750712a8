import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { recheckOf } from '../../src/engine/run/recheck';
import { checkView } from '../../src/engine/run/view-schema';
import { drawnView } from '../support/view';

const ENTRY = v.object({ at: v.pipe(v.number(), v.maxValue(1)), way: v.optional(v.string()) });
const SCHEMA = v.nullable(v.object({ list: v.array(ENTRY), one: v.pipe(v.array(v.number()), v.maxLength(1)) }));

const or = (usual: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: usual, weight: 8 }, fc.constantFrom(undefined, null, 2, 'a', [], {}));
const entry = or(fc.record({ at: or(fc.constantFrom(0, 1)), way: or(fc.constant('a')) }));
const data = or(
  fc.record({ list: or(fc.array(entry, { maxLength: 3 })), one: or(fc.array(fc.constant(0), { maxLength: 2 })) }),
);

test('checking only what differs gives the verdict of checking it all', () => {
  const [isSound, verdicts] = [recheckOf(SCHEMA), new Set<boolean>()];
  const sound = data.filter((each) => each === undefined || v.is(SCHEMA, each));
  fc.assert(
    fc.property(data, sound, (value, before) => {
      expect(isSound(value, before)).toBe(v.is(SCHEMA, value));
      verdicts.add(isSound(value, before));
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(verdicts.size).toBe(2);
});

test.each(['lights', 'portents', 'odds'])('a move that takes the %s out of a view is malformed', (part) => {
  const { view } = drawnView('@', { progress: null });
  expect(checkView(view, undefined)).toBe(view);
  expect(() => checkView({ ...view, [part]: undefined }, view)).toThrow(`"${part}" is malformed`);
});
