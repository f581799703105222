"""Records, settings, the warehouse, and the knowledge that ships with smallprint.

Every other package imports this one, so it is where libraries' telemetry is switched off.
"""

import os
from pathlib import Path

ROOT = Path(__file__).parent
SAMPLES = ROOT / "samples"
SAMPLES_PARTY = "Larkspur Analytics"
"""Our organisation in every sample."""

os.environ.update(
    DO_NOT_TRACK="1",
    GX_ANALYTICS_ENABLED="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
    PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY="false",
    PREFECT_SERVER_ANALYTICS_ENABLED="false",
    STREAMLIT_BROWSER_GATHER_USAGE_STATS="false",
)
