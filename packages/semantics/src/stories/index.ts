import { communities } from './communities.js';
import { stories, storyModel } from './stories.js';

export const storiesComponents = [communities, storyModel, stories];
