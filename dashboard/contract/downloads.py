"""Every download, with what is for the other side kept apart from what is ours."""

from functools import partial

import streamlit as st

from dashboard.contract.matter import Matter
from dashboard.parts.markup import show
from data.errors import SmallprintError
from data.records.decision import outbound_redlines
from data.warehouse.originals import original_path

_OURS = {
    "memo.docx": "Memo (Word)",
    "memo.md": "Memo (Markdown)",
    "annotated.pdf": "Annotated PDF",
    "review.json": "Full review (JSON)",
}


def tab(matter: Matter) -> None:
    from flows.exports import file_name, kinds_for, make_export  # the writers are slow to import

    review, warehouse = matter.review, matter.warehouse
    theirs, ours = st.columns(2)
    with ours, st.container(border=True, key="ours"):
        show("redlines.ours")
        with st.container(horizontal=True):
            for kind in kinds_for(review):
                if kind in _OURS:
                    export = partial(make_export, warehouse, review, kind)
                    st.download_button(
                        _OURS[kind],
                        lambda export=export: export().content,  # type: ignore[misc]
                        file_name(review, kind),
                        on_click="ignore",
                    )
            original = original_path(warehouse, matter.file.shown["document_id"])
            name = file_name(review, "memo.md").removesuffix(".memo.md") + original.suffix
            st.download_button("The file as received", original.read_bytes, name, on_click="ignore")

    with theirs, st.container(border=True, key="theirs"):
        going, undecided = outbound_redlines(review, matter.in_force)
        try:
            # Made now and not on the click, since its notes are to be read before it is sent.
            redline = make_export(warehouse, review, "redline.docx")
        except SmallprintError as error:
            show("parts.notice", text=str(error), kind="problem")
            return
        show("redlines.theirs", matter=matter, going=len(going), undecided=undecided, notes=redline.notes)
        name = file_name(review, "redline.docx")
        st.download_button("Redline (Word)", redline.content, name, type="primary", on_click="ignore")
