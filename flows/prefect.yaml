# `smallprint up` and `smallprint deploy` register these with the schedule of your settings.
# `prefect deploy --all` registers them as they stand here.
name: smallprint
pull: []  # the flows are imported from the installed package

deployments:
  - name: nightly
    description: Reviews whatever is new or changed in the inbox.
    entrypoint: flows.deployed.ingest_inbox
    work_pool:
      name: smallprint
    schedules:
      - slug: nightly
        cron: "0 2 * * *"
        timezone: UTC

  - name: on-demand
    description: Reviews a file or a folder now.
    entrypoint: flows.deployed.review_files
    work_pool:
      name: smallprint
