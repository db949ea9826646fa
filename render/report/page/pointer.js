// What the board and the charts do with a mouse or a finger: tooltips, clicks and drags.

/** A press that moves less than this many pixels is a click. */
const MIN_DRAG = 6;
const TOOLTIP_GAP = 14;

function showTooltip(pointer, lines) {
    const tooltip = byId('tooltip');
    tooltip.replaceChildren(...lines);
    tooltip.hidden = false;
    tooltip.style.left = '0';
    const beside = (at, length, room) => Math.max(
        0, at + TOOLTIP_GAP + length <= room ? at + TOOLTIP_GAP : at - TOOLTIP_GAP - length);
    const page = document.documentElement;
    tooltip.style.left = `${beside(pointer.clientX, tooltip.offsetWidth, page.clientWidth)}px`;
    tooltip.style.top = `${beside(pointer.clientY, tooltip.offsetHeight, page.clientHeight)}px`;
}

/** Shows the lines that describe(pointer) gives, for as long as a mouse or finger is there. */
function connectTooltip(element, player, describe) {
    let pointer = null;
    const show = () => pointer && showTooltip(pointer, describe(pointer));
    const hide = () => {
        pointer = null;
        byId('tooltip').hidden = true;
    };
    for (const type of ['pointerdown', 'pointermove']) {
        element.addEventListener(type, event => {
            pointer = event;
            show();
        });
    }
    element.addEventListener('pointerleave', hide);
    addEventListener('scroll', hide);
    player.addEventListener('change', show);
}

/** Calls click(where it was pressed), or drag(pointer, previous, isFirst) for every movement. */
function connectGestures(element, {click, drag}) {
    let previous = null;
    let isDragging = false;
    element.addEventListener('pointerdown', event => {
        previous = event.isPrimary && event.button === 0 ? event : null;
        isDragging = false;
    });
    element.addEventListener('pointermove', event => {
        if (event.pointerId !== previous?.pointerId || event.buttons !== 1) {
            return;
        }
        const [across, down] = [event.clientX - previous.clientX, event.clientY - previous.clientY];
        // A finger that sets off up or down is scrolling the page, where the element allows that.
        const mayScroll = event.pointerType === 'touch' && !element.classList.contains('zoomed');
        if (isDragging || Math.hypot(across, mayScroll ? 0 : down) >= MIN_DRAG) {
            element.setPointerCapture(event.pointerId);
            drag(event, previous, !isDragging);
            previous = event;
            isDragging = true;
        }
    });
    element.addEventListener('pointerup', () => {
        if (previous && !isDragging) {
            click(previous);
        }
        previous = null;
    });
}
