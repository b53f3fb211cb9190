// The build has answered the first hints of a widget as it starts. They hold until anything changes.

/**
 * Gives the stored reply to a hint event, if there is one.
 * @param {{element: HTMLElement, state: object}} widget
 * @returns {(event: Record<string, unknown>) => object | undefined}
 */
export function firstHints(widget) {
  const first = JSON.stringify(widget.state);
  return (event) => {
    // The list of every step on offer has a level too, but is not stored.
    if (event.all) return undefined;
    const { fields = {}, replies = {} } = JSON.parse(widget.element.dataset.firstHints ?? "{}");
    const isSame = Object.keys(fields).every((name) => fields[name] === event[name]);
    const reply = isSame && JSON.stringify(widget.state) === first && replies[`${event.level}`];
    return reply ? { state: widget.state, html: null, slots: {}, data: {}, ...reply } : undefined;
  };
}
