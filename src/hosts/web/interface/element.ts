// Small helpers for building and updating the interface.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Wraps `render` so that it runs only when its data differs from the last time. */
export function whenChanged<Data>(render: (data: Data) => void): (data: Data) => void {
  let shown: string | undefined;
  return (data) => {
    const next = JSON.stringify(data);
    if (next !== shown) render(data);
    shown = next;
  };
}
