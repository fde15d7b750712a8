import { tellBlow, tellFight } from '../../../engine/fight-story';
import type { Line, Tone } from '../../../engine/view';
import { capitalise, counted, listed } from '../../../engine/words';
import type { RoomEvent } from '../events';
import { roomName } from '../model/location';
import { briefOf } from '../model/monster';
import { GAITS } from '../rules/gaits';
import { UPROAR } from '../rules/quiet';
import { configOf } from '../rules/scene';
import { TOOLS } from '../rules/tools';
import { twistName, twistOf } from '../rules/twists';
import type { RoomSetup, State } from '../state';

const line = (tone: Tone, text: string): Line => ({ tone, text });

const WAYS: Record<State['way'], string> = {
  unseen: 'Out unseen',
  ladder: 'Out over the keeper',
  trap: 'Out past a helpless keeper',
  scramble: 'Out',
};

export function narrate(setup: RoomSetup, event: RoomEvent): Line {
  const { name, content } = setup;
  const breedOf = (foe: string): { sound: string; brief: string } => {
    const breed = content.monsters.find((it) => it.name === foe);
    return { sound: breed?.sound ?? '', brief: breed ? briefOf(GAITS[breed.gait], breed.isKeeper) : '' };
  };
  switch (event.type) {
    case 'place':
      return line('place', `${roomName(event.depth)}. The door slams behind you, ${name}.`);
    case 'twist':
      return line(
        'cue',
        `${twistName(content, event.rule)}: ${twistOf(event.rule, configOf(setup).talents.mayClap).about}`,
      );
    case 'keeper':
      return line(
        'cue',
        `The ${event.foe} (skill ${event.skill}; ${breedOf(event.foe).brief}) keeps the key, which rings ${event.ring} paces.`,
      );
    case 'roster':
      return line('plain', `Also here: ${listed(event.foes.map((foe) => `${foe.name} ${foe.skill}`))}.`);
    case 'hum':
      return line('cue', `A hum, ${counted(event.paces, 'pace')} off.`);
    case 'scent': {
      const holding = event.tool ? `${TOOLS[event.tool].smell}: a chest with the ${event.tool}` : 'cedar: a chest';
      return line('cue', `You smell ${holding}, ${counted(event.paces, 'pace')} off.`);
    }
    case 'draught':
      return line('cue', `A draught from the ${event.from}.`);
    case 'answer':
      return line('cue', `The key answers from the ${event.from}.`);
    case 'spotted':
      return line('good', `${event.thing} found: ${event.bearing}.`);
    case 'looms':
      return line('danger', `The ${event.foe} could reach you.`);
    case 'roused':
      return line('danger', `The ${event.foe} ${event.woken ? 'wakes' : 'is roused'}!`);
    case 'calmed':
      return line('quiet', `The ${event.foe} ${event.asleep ? 'lies down' : 'loses interest'}.`);
    case 'struck':
      return line('danger', `The ${event.foe} strikes you: -${event.wound} health.`);
    case 'brawl':
      return line('good', `A crash: the ${event.foe} falls on the ${event.other}!`);
    case 'creak':
      return line('danger', `A board creaks${event.cost > 0 ? `: -${event.cost} Quiet` : ''}.`);
    case 'uproar':
      return line('danger', `Uproar! For ${UPROAR} turns everything hunts you, and the exit is bolted.`);
    case 'alone':
      return line('good', 'Nothing is left to hunt you. Make what noise you like.');
    case 'settled':
      return line('good', 'The room settles, and the bolt slides back.');
    case 'dazed':
      return line('good', `The ${event.foe} reels, dazed and deaf.`);
    case 'dozing':
      return line('good', `The ${event.foe} nods off.`);
    case 'feeding':
      return line('good', `The ${event.foe} feeds, deaf to all else.`);
    case 'snared':
      return line('good', `Twang! The ${event.foe} is snared for good.`);
    case 'robbed':
      return line('danger', `The ${event.foe} ${event.heard ? 'hears the key' : 'finds the key gone'}, and hunts you!`);
    case 'clap':
      return line('plain', 'You clap, and the echo draws the walls.');
    case 'bang':
      return line('cue', 'BANG!');
    case 'thunder':
      return line('quiet', 'Lightning, and a roll of thunder.');
    case 'alarm':
      return line('bad', 'The key rings in your hand.');
    case 'regained':
      return line('cue', 'You take up your snare.');
    case 'tool':
      return line('plain', TOOLS[event.tool].told);
    case 'fight':
      return tellFight(event);
    case 'blow':
      return tellBlow(event);
    case 'victory':
      return line('good', `Skill ${event.skill}!`);
    case 'slain':
      return line('bad', `The ${event.foe} has killed you, ${name}.`);
    case 'chest': {
      const tool = event.tool ? ` The ${event.tool}: ${TOOLS[event.tool].about}` : '';
      return line(
        'good',
        `${event.name}: ${event.points} points, +${event.tonic} health${event.cost > 0 ? `, -${event.cost} Quiet` : ''}.${tool}`,
      );
    }
    case 'key':
      return line(
        'good',
        `You lift the key${event.ring > 0 ? ', and it rings' : ' without a sound'}. Its gleam shows the whole room. Now for the exit!`,
      );
    case 'held':
      return line('quiet', 'You hold back.');
    case 'escaped':
      return line('good', `The key turns. ${WAYS[event.way]} in ${counted(event.moves, 'turn')}; par is ${event.par}.`);
    case 'home':
      return line('good', `You take the stairs to daylight, ${name}.`);
    default: {
      const { sound, brief } = breedOf(event.foe);
      return line('danger', `${capitalise(sound)}: the ${event.foe} (${brief}), ${event.bearing}.`);
    }
  }
}
