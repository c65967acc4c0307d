import { writeWordLists } from './word-lists.js';

writeWordLists(process.argv[2]);
