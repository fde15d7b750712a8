import { bearing } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Line, Tone } from '../../../engine/view';
import { capitalise, listed } from '../../../engine/words';
import type { Move } from '../creatures/traits';
import { BOONS } from '../creatures/traits';
import type { Bait, EncounterEvent, Harm, Lure, Mishap, Ruse, Trick, Ward } from '../events';

export const line = (tone: Tone, text: string): Line => ({ tone, text: capitalise(text) });

const LURED: Record<Lure, string> = {
  noise: 'goes to look',
  cry: 'runs to its master',
  food: 'smells food',
  gold: 'sees gold',
};
const BAITED: Record<Bait, string> = { food: 'squats down to eat', gold: 'pockets the gold' };

export const named = (caves: string[]): string => listed(caves.map((cave) => `the ${cave}`));

const WISE: Record<Ruse, string> = {
  stones: 'has heard about your stones',
  bait: 'has heard about your bait',
  dazzle: 'shuts its eyes in time',
  snares: 'steps over the snare',
  fire: "has soaked its hide, and won't catch",
  mud: 'will stop short of bad ground',
  traps: 'will stop short of the trap',
  charges: 'pulls up in time',
};

/** What comes of a camp's having heard of a trick. */
export const EXPECTED: Record<Trick, string> = {
  stones: 'In the next camp, a thrown stone only turns heads, though it still draws a Troll and works fixtures.',
  bait: 'Nobody in the next camp goes for food or gold.',
  dazzle: 'The lantern dazzles nobody in the next camp, though a charm or a powder still does.',
  snares: 'Everyone in the next camp steps over snares.',
  fire: 'Nobody in the next camp catches fire. Gas still blasts them.',
  mud: 'The next guard keeps out of mud, water and oil, unless it is alert.',
  traps: 'The next guard keeps from loose roofs, gas and planks, unless it is alert.',
  charges: 'The next Ogre pulls up short of rock and chasms when it charges.',
  gaps: 'In the next camp, helpers join a fight even if you stand in a narrow place.',
  ledges: 'Against the next camp, a ledge gives you no edge.',
};

const WINDS_UP: Record<Move, string> = {
  javelin: 'raises a javelin',
  charge: 'lowers its head to charge',
  breath: 'draws a long breath',
  quake: 'raises both fists, and the roof cracks',
  snatch: 'reaches for your pack',
};
const UNLEASHED: Record<Move, string> = {
  javelin: 'throws',
  charge: 'charges',
  breath: 'breathes fire',
  quake: 'pounds the floor, and rock falls',
  snatch: 'snatches',
};

const HARMS: Record<Harm, string> = {
  swipe: 'a blow',
  smite: 'its fist',
  quake: 'the falling rock',
  javelin: 'the javelin',
  charge: 'the charge',
  breath: 'the fire',
  rockfall: 'the fall',
  blast: 'the blast',
  fire: 'the flames',
  bite: "the spider's bite",
  charm: 'the charm',
  brawl: 'the brawl',
};

const WARDS: Record<Ward, string> = {
  mail: 'in the Chainmail, only a fight wounds it',
  'last third': 'only a fight takes its last third',
};

const MISHAPS: Record<Mishap, Line> = {
  rockfall: line('place', 'The prop goes, and the roof with it!'),
  blast: line('place', 'The gas goes up!'),
  blaze: line('place', 'Flames leap up.'),
  plank: line('place', 'The plank drops into the dark.'),
  brazier: line('place', 'The brazier topples.'),
  gong: line('place', 'The gong booms, and cracks. It is heard all through the caverns.'),
  alarm: line('danger', 'The gong! All are roused, and it is heard all through the caverns.'),
  bats: line('place', 'The bats burst from their roost!'),
  shriek: line('place', 'The shrieker screams!'),
};

const THROWN: Record<string, string> = { stone: 'a stone', snare: 'a snare', smoke: 'a smoke pot' };

export const thrown = (thing: string): string => THROWN[thing] ?? thing;

function routLine(helpers: number, runners: number): Line {
  if (runners === 0) return line('good', helpers === 1 ? 'Its helper is gone.' : 'Its helpers scatter.');
  const call = runners > 1 ? 'Its helpers run for it. Stop one!' : 'A helper runs for it. Stop it!';
  const gone = helpers - runners;
  return line('cue', gone === 0 ? call : `${call} ${gone === 1 ? 'One more has' : `${gone} more have`} fled already.`);
}

export function tellEncounter(name: string, event: EncounterEvent): Line {
  switch (event.type) {
    case 'noise':
      return line(
        'bad',
        GROUND[event.ground].noise > 0
          ? `Your step in the ${GROUND[event.ground].name} is heard.`
          : 'Your gear clinks.',
      );
    case 'stone':
      return line('quiet', 'You pocket a stone.');
    case 'struggled':
      return line('bad', 'You struggle to get free.');
    case 'quenched':
      return line('bad', 'Your lantern goes out.');
    case 'halted':
      return line('cue', 'You stop short of trouble. Step on if you dare.');
    case 'threw':
      return line('quiet', `You throw ${thrown(event.thing)}.`);
    case 'invoked':
      return line('quiet', `You use the ${event.power}.`);
    case 'cowed':
      return line('good', `${event.foe} turns away in dread.`);
    case 'shifted':
      return line('plain', `${event.foe} is moved ${bearing(event.from, event.to)}.`);
    case 'stampeded':
      return line('plain', `${event.foe} blunders off into the dark.`);
    case 'rekindled':
      return line('danger', `${event.foe} has its fire back.`);
    case 'lulled':
      return line('good', `${event.foe} falls asleep.`);
    case 'tumbled':
      return line('bad', `${event.foe} springs away in a puff of smoke.`);
    case 'brawl':
      return line('good', `${event.foe} blunders into ${event.guard}, and they come to blows!`);
    case 'lured':
      return line(event.by === 'cry' ? 'bad' : 'good', `${event.foe} ${LURED[event.by]}.`);
    case 'baited':
      return line('good', `${event.foe} ${BAITED[event.by]}.`);
    case 'wise':
      return line('bad', `${event.foe} ${WISE[event.trick]}.`);
    case 'boon':
      return line('bad', `${event.foe} ${BOONS[event.boon].about}.`);
    case 'homing':
      return line(
        'cue',
        `${event.foe} knows that you can kill it now, and will make for its lair in the ${event.cave}.`,
      );
    case 'word':
      return event.tricks.length > 0
        ? line('cue', `The next guard will expect ${listed(event.tricks)}.`)
        : line('good', 'The next guard will expect nothing: any trick will work.');
    case 'tracks':
      return line('cue', `Tracks lead to ${named(event.caves)}, now on your map.`);
    case 'escaped':
      return event.tricks.length > 0
        ? line('bad', `${event.foe} gets away: everyone will know of ${listed(event.tricks)} for good.`)
        : line('plain', `${event.foe} gets away.`);
    case 'silenced':
      return line('good', `Word of ${listed(event.tricks)} will fade, and not stand for good.`);
    case 'barred':
      return line('cue', `${event.foe} would stop you. Draw it from the tunnel, and outrun it step by step.`);
    case 'hurled':
      return line('danger', 'It hurls you across the cave.');
    case 'turned':
      return line('plain', `${event.foe} turns its head.`);
    case 'woken':
      return line('bad', `${event.foe} wakes.`);
    case 'roused':
      return line('danger', `${event.foe} is roused!`);
    case 'runs':
      return line('danger', `${event.foe} runs to raise the alarm!`);
    case 'warned':
      return line('danger', `${event.foe} warns its master.`);
    case 'calmed':
      return line('good', `${event.foe} has lost you.`);
    case 'challenged':
      return line('danger', `${event.foe} challenges you, ${name}!`);
    case 'grudge':
      return line('bad', `${event.foe} heard that, and wants revenge.`);
    case 'riled':
      return line('bad', `${event.foe} won't forget that, and will fight the harder.`);
    case 'cried':
      return line('bad', `${event.foe} howls for help.`);
    case 'shields':
      return line('danger', 'The guards have heard that you have the Axe, and take up wooden shields.');
    case 'unshielded':
      return line('good', `${event.foe} loses its shield to the flames.`);
    case 'fell':
      return line('good', `${event.foe} pitches into the chasm.`);
    case 'winds-up':
      return line('danger', `${event.foe} ${WINDS_UP[event.move]}!`);
    case 'unleashed':
      return line('plain', `${event.foe} ${UNLEASHED[event.move]}!`);
    case 'harmed':
      if (event.who) {
        const why = event.ward ? `: ${WARDS[event.ward]}` : '';
        return event.wound > 0
          ? line('good', `${event.who} loses ${event.ward ? 'just ' : ''}${event.wound} to ${HARMS[event.by]}${why}.`)
          : line('bad', `${event.who} shrugs off ${HARMS[event.by]}${why}.`);
      }
      return line(
        'danger',
        event.wound > 0 ? `You lose ${event.wound} health to ${HARMS[event.by]}.` : 'You cling to life.',
      );
    case 'stricken':
      if (event.ward) return line('good', `${event.who} is ${event.condition}, but ${WARDS[event.ward]}.`);
      return event.who
        ? line('good', `${event.who} is ${event.condition}${event.condition === 'burning' ? ', for 1 a move' : ''}.`)
        : line('danger', `You are ${event.condition}.`);
    case 'mishap':
      return event.fireproof
        ? line('place', `Flames leap up, but ${event.fireproof} is fireproof.`)
        : MISHAPS[event.what];
    case 'beaten': {
      const dropped = event.dropped.length > 0 ? `, leaving ${listed([...new Set(event.dropped)])}` : '';
      return line('good', `${event.foe} ${event.alive ? 'is finished' : 'falls'}${dropped}.`);
    }
    case 'scattered':
      return routLine(event.foes, event.runners);
    case 'spoke':
      return line('plain', `${event.who}: "${event.words}"`);
    case 'robbed':
      return line('danger', `${event.thief} snatches ${event.loot}!`);
    case 'bolted':
      return line('bad', `${event.thief} bolts ${event.direction}. The map shows the trail.`);
  }
}
