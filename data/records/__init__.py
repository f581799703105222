"""What the stages take and return, a module a stage."""
