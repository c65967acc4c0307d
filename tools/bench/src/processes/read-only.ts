/** The floor of a whole process: it loads wink-nlp and reads a folder's texts. */
import { openFloor } from '../floor.js';
import { textsIn } from './folder.js';

openFloor()(textsIn(process.argv[2]));
