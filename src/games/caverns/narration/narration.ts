import { tellBlow, tellFight } from '../../../engine/fight-story';
import type { Line, Mood } from '../../../engine/view';
import { counted, listed } from '../../../engine/words';
import { ARTEFACT_COUNT } from '../content/items';
import type { CavernsEvent, Cue, Fate, Sign, Wingbeats } from '../events';
import type { CavernsSetup } from '../state';
import { FORETOLD, tellDoom } from './doom';
import { line, tellEncounter } from './encounter';

export const SIGNS: Record<Sign, string> = {
  snoring: 'thin snoring',
  thunder: 'huge snores',
  muttering: 'muttering',
  pacing: 'heavy breathing',
  grinding: 'grinding stone',
  footsteps: 'footsteps',
  whistling: 'whistling',
  whetstone: 'a whetstone',
  sulphur: 'sulphur',
  heat: 'furnace heat',
};

const DOINGS: Record<Mood, string> = {
  asleep: 'sleeps',
  watching: 'keeps watch',
  searching: 'searches',
  alert: 'comes at you',
};

function tellCues(cues: Cue[]): string {
  const sidesOf = (sign: Sign): string => listed(cues.filter((cue) => cue.sign === sign).map((cue) => cue.direction));
  return `${[...new Set(cues.map(({ sign }) => sign))].map((sign) => `${SIGNS[sign]} ${sidesOf(sign)}`).join('; ')}.`;
}

export function tellDragon({ cave, here, direction }: Wingbeats): Line {
  if (here) return line('danger', 'Next turn, the Dragon lands HERE!');
  if (direction) return line('danger', `Dragon due in the cave to the ${direction}!`);
  return line('cue', `Far wings make for the ${cave}.`);
}

export function tellFate(fate: Fate, cave: string): string {
  switch (fate.kind) {
    case 'victory':
      return 'Came home with all five artefacts';
    case 'retreat':
      return 'Walked out with the vow unkept';
    case 'oil':
      return `Ran out of oil in the ${cave}`;
    case 'elixir':
      return `Drank ${fate.by} in the ${cave}`;
    case 'health':
      return `${fate.fleeing ? 'Cut down fleeing' : 'Slain by'} ${fate.by} in the ${cave}`;
  }
}

export function narrate({ name, content }: CavernsSetup, event: CavernsEvent): Line {
  switch (event.type) {
    case 'shop':
      return line('quiet', `Welcome, ${name}. You have ${event.gold} gold.`);
    case 'bought':
      return line('quiet', `You buy ${event.item} for ${event.price}.`);
    case 'sold':
      return line('plain', `You sell ${event.item} for ${event.price}.`);
    case 'parted':
      return line('quiet', 'You nod and move on.');
    case 'place': {
      const ways = `${event.tunnels.length > 1 ? 'Tunnels lead' : 'A tunnel leads'} ${listed(event.tunnels)}.`;
      return line('place', `${event.cave}. ${ways}${event.wayOut ? ` The way out is ${event.wayOut}.` : ''}`);
    }
    case 'piece':
      return line('place', content.pieces.find((piece) => piece.name === event.name)?.sight ?? '');
    case 'doom':
      return line('danger', `Doom ${event.doom}: every guard now wounds for ${event.wound} more.`);
    case 'omen':
    case 'fallen':
    case 'waded':
    case 'ambush':
    case 'sprung':
      return tellDoom(event);
    case 'cues':
      return line('cue', tellCues(event.cues));
    case 'met': {
      const carries = event.carries.length > 0 ? `, carrying ${listed([...new Set(event.carries)])}` : '';
      const helpers = event.helpers.length > 0 ? ` with ${counted(event.helpers.length, 'helper')}` : '';
      if (!event.hostile) return line('good', `${event.foe} waves you over to talk.`);
      return line('danger', `${event.foe} ${DOINGS[event.mood]}${helpers}${carries}.`);
    }
    case 'spotted':
      return line('good', `You see ${listed(event.items)}.`);
    case 'arrived':
      return line(event.hostile ? 'danger' : 'good', `${event.foe} comes in from the ${event.from}.`);
    case 'pounced':
      return line('danger', `${event.foe} falls on you as you search!`);
    case 'fight':
      return tellFight(event);
    case 'blow':
      return tellBlow(event);
    case 'fled':
      return line('bad', `You flee ${event.foe}, and lose ${event.wound} health.`);
    case 'slipped':
      return line('quiet', 'You slip out unnoticed.');
    case 'rumour': {
      const { news, who, omen } = event;
      const warning = omen ? `Lift one more, and ${FORETOLD[omen]}.` : 'You know as much as I do.';
      const words = news ? `The ${news.guard} in the ${news.cave} has ${news.item}.` : warning;
      return line('cue', `${who}: "${words}"`);
    }
    case 'dragon':
      return tellDragon(event);
    case 'doused':
      return line('plain', `You douse the lantern. Relighting, or leaving, will take ${event.oil} oil.`);
    case 'relit':
      return line('quiet', `You relight the lantern: ${event.oil} oil.`);
    case 'guttering':
      return line('danger', 'The flame gutters: your oil is running low.');
    case 'searched':
      return event.found
        ? line('good', `You search, and find ${event.found}${event.isTaken ? '' : ' lying at your feet'}.`)
        : line('quiet', 'You search, and find nothing.');
    case 'took':
      return line(
        'good',
        `You take ${event.item}.${event.artefacts ? ` That is ${event.artefacts} of ${ARTEFACT_COUNT}.` : ''}`,
      );
    case 'burdened':
      return line('bad', `${event.item} is heavy: even from the pack, your steps carry a pace further.`);
    case 'left':
      return line('bad', `Your pack has no room for ${event.item}.`);
    case 'dropped':
      return line('plain', `You drop ${event.item}.`);
    case 'crumbled':
      return line('plain', `${event.item} crumbles to dust.`);
    case 'equipped':
      return line('good', `You ${event.weapon ? 'arm yourself with' : 'put on'} ${event.item}.`);
    case 'ate':
      return line('good', `You eat, and regain ${event.healed} health.`);
    case 'drank':
      return line('plain', `You drink: it is ${event.potion}.`);
    case 'changed':
      return line(
        event.by > 0 ? 'good' : 'bad',
        `Your ${event.trait === 'health' ? 'full health' : event.trait} ${event.by > 0 ? 'rises' : 'falls'} by ${Math.abs(event.by)}.`,
      );
    case 'dowsed':
      return line('good', 'Every treasure and its guard shows on your map.');
    case 'teleported':
      return line('cue', 'The cave folds up around you.');
    case 'declined':
      return line('quiet', 'You think better of it.');
    case 'ended':
      return line(event.fate.kind === 'victory' ? 'good' : 'danger', `${name}: ${tellFate(event.fate, event.cave)}.`);
    default:
      return tellEncounter(name, event);
  }
}

export const MORALS: Record<Exclude<Fate['kind'], 'victory'>, string> = {
  oil: 'Tunnels, searches and relighting burn oil, but steps are free. The map gives the oil needed to get home.',
  health: 'Fleeing costs a wound. Eat first, or leave before you are noticed.',
  elixir: 'The Elixir is to be carried home, never drunk.',
  retreat: 'Only all five artefacts, brought to the entrance, win it.',
};
