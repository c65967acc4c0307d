import { useEffect, useState } from 'preact/hooks';
import { named } from '../dropped.js';
import type { Intake } from './use-intake.js';

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** Takes what is dropped or pasted anywhere on the page. Tells whether files are over it. */
export function useDropAndPaste({ addDrop, addFiles, addText, tell }: Intake): boolean {
  // Entering a child comes before leaving its parent, so a count is needed.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => unknown,
    ) => addEventListener(name, listener, { signal: listening.signal });
    on('dragenter', (event) => hasFiles(event) && setDepth((before) => before + 1));
    on('dragleave', (event) => hasFiles(event) && setDepth((before) => Math.max(0, before - 1)));
    on('dragover', (event) => hasFiles(event) && event.preventDefault());
    on('drop', (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      setDepth(0);
      void addDrop(event.dataTransfer);
    });
    on('paste', ({ target, clipboardData }) => {
      const fields = 'dialog, textarea, [type=search], [type=text]';
      if (!clipboardData || (target instanceof Element && target.closest(fields))) return;
      const text = clipboardData.getData('text/plain');
      if (!text.trim() && clipboardData.files.length > 0) {
        addFiles([...clipboardData.files].map(named));
      } else tell(addText(text));
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
