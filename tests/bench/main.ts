// `npm run bench`, or `npm run bench -- SECTION...`. docs/figures.md gives the method of each figure.
import { cpus, loadavg, release, totalmem, type } from 'node:os';
import { balanceOf } from './balance';
import { bots, heroes } from './bulk';
import { classes } from './classes';
import { type Figure, table } from './figures';
import { racing } from './racing';
import { review } from './review';
import { busy, runs } from './runs';
import { crowd, memory, screen } from './screen';
import { waysOut } from './ways';

const SPEED = { screen, crowd, memory, runs, busy, review, racing, heroes, bots };
const SECTIONS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  ...SPEED,
  classes,
  caverns: balanceOf('caverns'),
  room: () => [...balanceOf('room')(), ...waysOut()],
};

async function main(asked: string[]) {
  const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) throw new Error(`"${unknown}" is not a section; try ${Object.keys(SECTIONS).join(', ')}`);
  const machine = `${cpus()[0].model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}; ${type()} ${release()}; Node ${process.version}; load ${loadavg()[0].toFixed(1)}`);
  const verdicts: boolean[] = [];
  for (const name of asked.length > 0 ? asked : Object.keys(SPEED)) {
    const figures = await SECTIONS[name]();
    console.log(`\n${table(name, figures)}`);
    verdicts.push(...figures.flatMap(([, , , isMet]) => isMet ?? []));
  }
  console.log(`\nTargets met: ${verdicts.filter(Boolean).length} of ${verdicts.length}.`);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
