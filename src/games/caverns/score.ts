import { type Ending, scoreOf } from '../../engine/view';
import { withVows } from '../../engine/vows';
import { capitalise, counted } from '../../engine/words';
import type { Delve } from './delve';
import type { Fate } from './events';
import { tellFate } from './narration/narration';
import { sparesOf } from './rules/carrying';

const POINTS = { victory: 500, artefact: 100, gem: 10, potion: 8, use: 3, swiftest: 400, turn: 5 };

function storyOf(fate: Fate, name: string): string {
  switch (fate.kind) {
    case 'victory':
      return `The old man lays the five things out on the tavern table and is quiet for a long time. "I had a beard like soot when I hid these, ${name}," says Balthazar. "Keep the gold."`;
    case 'retreat':
      return `The old man looks at your hands, then at the fire. "Alive is something, ${name}," he says, and takes back his map.`;
    case 'oil':
      return `The flame shrinks to a bead and is gone. Something that has been following the light for hours begins to hurry.`;
    case 'elixir':
      return `For one instant ${name} understands everything, including the label.`;
    case 'health':
      return `The lantern burns on a while beside ${name}. In the village, an old man begins to draw another map.`;
  }
}

/** Treasure and unused items count only if they are carried out to the village. */
function scoreParts(delve: Delve, fate: Fate): Ending['score'] {
  const { player, state, tuning, setup } = delve;
  const { gold, gems } = player.data;
  const spares = sparesOf(delve);
  const usesOf = (arePotions: boolean): number =>
    spares.reduce(
      (sum, item) => sum + ((delve.item(item).type.kind === 'potion') === arePotions ? (item.uses ?? 1) : 0),
      0,
    );
  const isWon = fate.kind === 'victory';
  const turns = counted(state.turn, 'turn');

  const parts = [{ label: counted(player.artefacts, 'artefact'), points: player.artefacts * POINTS.artefact }];
  if (isWon) parts.push({ label: 'The vow kept', points: POINTS.victory });
  if (isWon) parts.push({ label: `Home in ${turns}`, points: Math.max(0, POINTS.swiftest - state.turn * POINTS.turn) });
  else parts.push({ label: `${turns} below`, points: state.turn });
  if (isWon || (fate.kind === 'retreat' && state.turn > 0)) {
    parts.push({
      label: 'Gold, gems and potions sold',
      points: gold + gems * POINTS.gem + usesOf(true) * POINTS.potion,
    });
    parts.push({ label: 'Unused items', points: usesOf(false) * POINTS.use });
  }
  const sum = scoreOf({ score: parts });
  const bonus = {
    label: `${capitalise(setup.skill)} +${tuning.bonus}%`,
    points: Math.floor((sum * tuning.bonus) / 100),
  };
  return tuning.bonus > 0 ? [...parts, bonus] : parts;
}

export function endingOf(delve: Delve): Ending | null {
  const { fate } = delve.state;
  if (!fate) return null;
  const cause = tellFate(fate, delve.here.cave.name);
  return {
    kind: fate.kind,
    cause,
    story: storyOf(fate, delve.setup.name),
    score: withVows(delve.setup, scoreParts(delve, fate)),
  };
}
