// The entry point of each thread in the pool.
import { worker } from 'workerpool';
import { TASKS } from './tasks';

worker(TASKS);
