import { expect, test } from 'vitest';
import type { Trick } from '../../src/games/caverns/events';
import { guardedPieces, search, staged } from './pieces-stage';

/**
 * What each piece is about. One way must use all of these, and another must do without the last. That is an edge where
 * the trap is too easily sprung to be left alone.
 */
const IDEAS: Record<string, string[]> = {
  'Propped Gallery': ['rockfall'],
  'The Short Way Down': ['charge', 'fall'],
  Firedamp: ['blast'],
  'Dinner Gong': ['gong'],
  'Pay Day': ['stampede'],
  'The Belfry': ['bats'],
  "The Needle's Eye": ['narrow'],
  'The Oil Store': ['brazier', 'blaze'],
  "The Widow's Porch": ['snared'],
  'Toll Bridge': ['plank'],
  'Heron Rock': ['wading'],
  'Skittle Alley': ['charge', 'rockfall'],
  'The Dormitory': ['sleepers'],
  'The Inspection': ['rounds'],
  'The China Shop': ['brazier', 'stampede'],
  'The Gatehouse': ['shriek', 'rockfall'],
  'The Wallow': ['high ground', 'mired'],
  'Under the Falls': ['dazzled', 'narrow'],
  'The Night Nursery': ['bats', 'dazzled'],
  "The Trapper's Last Line": ['bite', 'snared'],
  'The Tar Seep': ['burning'],
  'Trip-Trap': ['plank', 'fall'],
  'The Drove Road': ['stampede'],
  'The Sagging Vault': ['rockfall'],
  'The Faithful Keeper': ['blast'],
  'The Bear Pit': ['brazier'],
  'The Mushroom Bed': ['narrow'],
  'The Treadmill': ['rounds'],
  'The Long Fuse': ['blaze', 'rockfall'],
  'Three Fords': ['snared'],
  'The Party Wall': ['snared'],
  'The Glow Garden': ['bite'],
  'The Tryst': ['blast'],
  'The Hoard': ['rockfall'],
  'Brimstone Vent': ['blast', 'mired'],
  'The Offering': ['stampede'],
  'The Silk Road': ['bite', 'snared'],
  'The Guano Mine': ['bats', 'dazed'],
  'The Scaffold': ['plank', 'mired'],
  'The Prowl': ['rounds'],
  'The Steam Bath': ['bats', 'dazed'],
  'The House of Cards': ['rockfall', 'dazed'],
  'The Last Siege': ['stampede'],
};

const EFFORT = { moves: 9000, enough: 0.95, ploys: true };
/** A search is random, and may pass over a way that is there. */
const ATTEMPTS = 24;

/** The best chance that is found against the hardest fair guard, by means that are accepted. */
function bestChance(piece, accepts: (means: string[]) => boolean, word: Trick[] = []): number {
  let best = 0;
  for (let seed = 0; seed < ATTEMPTS && best < EFFORT.enough; seed++) {
    const delve = staged(piece, { kit: piece.guards.includes('Dragon') ? 'late' : 'shop', seed, word });
    best = Math.max(best, search(delve, EFFORT, seed, accepts)?.chance ?? 0);
  }
  return best;
}

/** A search can't keep from startling one, so it is led out. */
const withoutOx = (piece) => ({ ...piece, posts: piece.posts.filter(({ who }) => who !== 'Aurochs') });

test.each(guardedPieces)('$name can be brought to 95% by its idea, and without it', (piece) => {
  const idea = IDEAS[piece.name];
  expect(
    bestChance(piece, (means) => idea.every((each) => means.includes(each))),
    'by its idea',
  ).toBeGreaterThanOrEqual(0.95);
  expect(
    bestChance(idea.at(-1) === 'stampede' ? withoutOx(piece) : piece, (means) => !means.includes(idea.at(-1))),
    'without it',
  ).toBeGreaterThanOrEqual(0.95);
});

test.each(guardedPieces.filter(({ guards }) => guards.includes('Troll')))(
  '$name can be brought to 95% against a Troll that is wise to the lantern',
  (piece) => expect(bestChance(piece, () => true, ['dazzle'])).toBeGreaterThanOrEqual(0.95),
);
