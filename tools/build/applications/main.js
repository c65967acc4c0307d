import { summarize } from '@sumwright/summarizer';
import { all, plain } from './jobs.js';

const [job, plugin] = process.argv.slice(2);
const withPlugin = async () => (await summarize('It rained all day.', { plugins: [plugin] })).text;

({ all, plain, withPlugin })[job]().then((result) => process.stdout.write(result));
