"""The agents: plain typed functions over the records of `data.records`."""
