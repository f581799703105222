-- The risks and compliance gaps that a reviewer has dismissed and nobody has reopened.
CREATE VIEW dismissals AS
SELECT contract_id, subject FROM decisions_in_force WHERE action = 'dismiss';
