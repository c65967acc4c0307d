/** A program that calls the library once, on a folder's texts. */
import { summarize } from '@sumwright/summarizer';
import { textsIn } from './folder.js';

console.log((await summarize(textsIn(process.argv[2]))).text);
