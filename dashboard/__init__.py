"""The Streamlit app."""

from pathlib import Path

from data.limits import MAX_FILE_BYTES, MEGABYTE

APP = Path(__file__).with_name("app.py")
STREAMLIT_OPTIONS: dict[str, object] = {
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": MAX_FILE_BYTES // MEGABYTE,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "viewer",
}
