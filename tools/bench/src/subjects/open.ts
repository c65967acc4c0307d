import { openCall } from './call.js';
import { openPeer } from './peers.js';
import type { Subject } from './subject.js';

export const openSubject = async (subject: Subject) =>
  'peer' in subject ? openPeer(subject) : openCall(subject);
