# The ideas that cues are made of, and the ways in which contracts word them. Each has an example that is tested.
#   notif*        any word that starts so          shall|will    either word
#   help ... with up to five words in between      VENDOR, CUSTOMER    the contract's own names for the parties
# Case, hyphens and full stops don't matter.

# Grammar: these decide who bears a duty, and whether it is a duty, a freedom or a ban.
vendor:
  words: VENDOR, processor, provider, vendor, supplier, contractor, importer, licensor, we
  example: The Supplier shall help.
customer:
  words: CUSTOMER, controller, customer, client, exporter, subscriber, licensee, you, the business
  example: The Controller shall decide.
importer:
  words: data importer|exporter
  example: The data importer shall help.
customers_task:
  words: >-
    CUSTOMER|customer|controller|client s ... responsibility to, your responsibility to,
    responsibility of the CUSTOMER|customer|controller|client to, up to you to
  example: It is the Client's responsibility to do so.
must:
  words: >-
    shall, will, must, ll, agrees|agree|undertakes|undertake|commits|commit|covenants|promises|promise to,
    is|are ... obliged|obligated|required to, is|are|remains|remain responsible|liable,
    is|are|remains|remain solely|fully responsible|liable, warrants, ensures, guarantees
  example: Provider undertakes to help.
can:
  words: >-
    may, can, entitled to, free to, permitted to, allowed to, right to, rights to, opportunity to, option to
  example: Provider is entitled to subcontract.
barred:
  words: >-
    shall|will|must|may|can|does|do|to not|never, cannot, won t, don t, doesn t, can t, never,
    prohibited from, refrain* from, agrees|agree|undertakes not,
    not ... permitted|allowed|entitled|authorised|authorized to, no right, waives, in no event|case,
    under no circumstances, neither ... shall|will|may, nor shall|will, shall|will neither, at no time
  but_not: not limited to, not later, not less, not only, do|does|shall|will not apply
  example: Provider will not sell it.
excused:
  words: >-
    no duty|obligation|obligations|responsibility|liability|commitment|requirement, need not, disclaim*,
    not obliged|obligated|required|responsible|liable|bound,
    not be obliged|obligated|required|responsible|liable|bound,
    not have ... duty|obligation|responsibility|liability, not under any, not need|have to,
    without obligation|liability, not undertake|commit|promise|guarantee|warrant,
    nothing ... requires|obliges|obligates, not accept|assume ... liability|responsibility,
    cannot guarantee|warrant|promise, not answerable|accountable|expected, nothing ... require|oblige|obligate
  example: Provider has no duty to notify.
aside:
  words: >-
    if, unless, where, when, whenever, which, who, that, as, to the extent, insofar, except, once, after,
    because, until
  example: Provider shall, where it can, help.
not:
  words: not, no, never, neither, nor, cannot
  example: It is not for sale.
means:
  words: means, shall mean, has|have the ... meaning|meanings, refers to, is defined as
  but_not: >-
    by means, by ... means, and means, or means, the means, which|this|that means,
    other|electronic|technical|reasonable means
  example: '"Law" means the law.'
condition:
  words: >-
    if, unless, where, when, whenever, to the extent, insofar, in so far, provided, in the event, until,
    in case, so long as
  example: To the extent that it applies.
exception:
  words: >-
    except, unless, other than, save, without, outside, beyond, otherwise than, apart from, contrary to,
    only
  example: Not other than as agreed.
only:
  words: only, solely, exclusively, strictly, sole, limited to, nothing else, no other, alone, nothing more|but|beyond, no further|others, just, confine*
  but_not: not just|only
  example: Solely as told.
before:
  words: before, prior, in advance, ahead
  example: Thirty days before.
described_in:
  words: >-
    set out|forth, described, specified, listed, detailed, identified, stated, defined, outlined, annex,
    schedule, appendix, exhibit
  example: As set out below.
does_not_apply:
  words: >-
    does|do|shall|will not apply, not subject to, not applicable, inapplicable, neither ... subject to,
    neither ... applies, no personal data|information
  example: The Act does not apply.

# Data and people
personal_data:
  words: >-
    personal data, personal information, personally identifiable, personal identifiable,
    personally identifying, pii, protected health information, personal details, data subject*
  but_not: data subject to
  example: Customer Personal Data.
personal_records:
  words: >-
    employee records, employee data, personnel records, payroll data, payroll records, hr data, hr records,
    patient records, patient data, medical records, health records, student records, candidate data,
    applicant data, cardholder data, consumer data, social security numbers, dates of birth, names and email,
    email addresses of, names and addresses of customers, information about individuals,
    data about individuals, identifiable individual*, identifiable natural person*
  example: It hosts employee records.
customer_data:
  words: CUSTOMER|customer|client|your|subscriber|user data|content
  example: Your Content stays yours.
any_data:
  words: >-
    data, personal information, pii, personally identifiable,
    such|that|the|covered|customer|CUSTOMER|protected|your information, customer|your|CUSTOMER content, the|your|such|these|all records|files, tenant|patient|pupil|student|member|employee|client|user|guest|candidate|applicant|consumer information|records|details, what|everything you give|upload*|store|send
  but_not: >-
    data protection|privacy|processor|controller|importer|exporter|center*|centre*,
    data processing agreement|addendum
  example: It stores the data.
no_personal_data:
  words: >-
    no personal data|information is|will|shall, not involve ... personal data|information,
    will|does|shall not process|receive|access|handle any personal data|information under|for|on|in,
    data|content shall|will|must|does not include|contain ... personal|identifiable,
    not process personal data|information on|for|under, neither party ... process* ... personal data,
    not ... to process any personal data|information under|in
  example: No personal data will be processed.
keeps_out:
  words: >-
    not|never|no ... include|contain|upload|submit|enter|send|provide|process|access|hold|store|involve|intended|designed|exchange|receive
  example: You will not upload it.
sensitive:
  words: sensitive, special categor*, child*, transfer*, outside, other than, except, sold, shared, retained
  example: Special categories of data.
aggregated:
  words: aggregat*, anonym*, de identif*, deidentif*, statistic*, usage data
  example: In aggregated form.
deidentified:
  words: de identif*, deidentif*, re identif*, reidentif*
  example: De-identified data.
confidential_information:
  words: confidential|proprietary information, receiving|disclosing party, discloser
  example: The Receiving Party.
data_subject:
  words: data subject*, consumer, consumers, individual s, individuals, persons concerned
  but_not: data subject to
  example: A Data Subject.
staff:
  words: >-
    personnel, staff, employee*, persons, person, people, individuals, anyone, everyone, workers, workforce,
    agents, representatives, those, team, whoever, colleague*, engineer*, technician*, collaborators, operators, officers, administrators, nobody, no one, anybody, everybody, freelancers, temps, worker, crew, individual who, operatives, member, all who, they have|are
  but_not: CUSTOMER|customer|controller|client s personnel|staff|employees
  example: All its staff.
staff_subject:
  words: >-
    ensur* ... personnel|staff|employees|person|persons|anyone,
    personnel|staff|employees|persons shall|will|must|do|who
  but_not: and|or its|any|their|all personnel|staff|employees|persons
  example: It ensures that its personnel comply.
authority:
  words: law enforcement, government*, public authorit*, court, subpoena, police
  example: A law enforcement request.
third_party:
  words: third party|parties, others, affiliate*, anyone else, another|other|outside|external company|companies|firm|firms|business|businesses|undertaking*|supplier*|vendor*|provider*|organisation*|organization*, someone else
  example: Any third party.

# Roles
acts_as_processor:
  words: >-
    is|as|be|are a|the|its|your processor, is|as|be|are a|the|its|your data processor, as processor,
    as data processor, s processor, s data processor, processor shall|will|must|processes
  example: Provider acts as a processor.
processing_roles:
  words: data processor*, data controller*, subprocessor*, sub processor*, data processing agreement, data processing addendum
  example: It is a data processor.
role_words:
  words: controller*, processor*, subprocessor*, dpa, data processing, data protection, data privacy
  example: It is the controller.
on_behalf:
  words: >-
    behalf, for CUSTOMER|customer|client|you,
    for|of CUSTOMER|customer|client s employees|customers|users|staff,
    for the CUSTOMER|customer|client|controller
  example: On Customer's behalf.
each_party:
  words: each|either|neither party, both parties, the parties shall|will|agree
  example: Each party shall comply.
services:
  words: >-
    services|service|platform involve*|includ*|requir*|will|stores|hosts|processes,
    providing|performing|provide|perform the services
  example: The Services involve this.
vendor_subject:
  words: >-
    VENDOR|provider|vendor|supplier|contractor|consultant shall|will|may|agrees|processes|stores|hosts|handles|has|process|store|host|receives|collects,
    by VENDOR|provider|vendor|supplier|us, by the VENDOR|provider|vendor|supplier
  example: The Supplier will do so.
handles_personal_data:
  words: >-
    process*|store*|storing|host*|handl*|access*|collect*|receiv*|hold*|analys*|analyz* ... personal|personally data|information|identifiable,
    process*|store*|storing|host*|handl*|access*|hold* ... employee|personnel|payroll|patient|hr|health|candidate data|records,
    process*|store*|storing|host*|handl*|access* ... pii,
    personal data|information ... processed|stored|hosted|handled
  example: It will host personal data.
separate_controllers:
  words: >-
    independent|separate|joint|autonomous controller*,
    independent|separate|joint|autonomous data controller*, controller to controller,
    controller* in ... own right, each ... is|as a controller, alone|independently|separately determine* the purposes, controller* independently, other party is the|a ... controller, each ... act* as ... controller*, both ... are|as ... controllers, neither party ... processor
  example: They are independent controllers.
own_purposes:
  words: privacy policy|notice|statement, business contact, billing, account management
  example: See our Privacy Policy.
as_controller:
  words: acting as controller, acting as a|an ... controller, as an independent controller
  example: Acting as controller.
dpa:
  words: >-
    dpa,
    data processing|protection|processor|privacy agreement*|addendum|addenda|terms|schedule|annex|exhibit|appendix,
    data processing and security terms, gdpr|ccpa|processor terms|addendum|addenda|schedule|annex,
    protection regulation terms|addendum, article 28 terms|addendum, privacy addendum
  example: The Data Processing Addendum.
this_dpa:
  words: >-
    this dpa|addendum|schedule|annex|exhibit, this|these data processing|protection|processor, these clauses
  example: This DPA applies.
incorporated:
  words: >-
    incorporat*, http*, www, available|located|posted|found|published at|on, enter* into, execut*, separate*,
    sign, website, governed by, subject to, applies, apply, form* part, comply with, adhere
  example: It is incorporated by reference.
order_document:
  words: cover page, order form, setup page, statement of work, key terms, sales order
  example: See the Cover Page.

# Links to a law
gdpr:
  words: >-
    gdpr, general data protection regulation, 2016 679, 679 2016, dsgvo, rgpd, eu data protection,
    european data protection
  but_not: >-
    uk gdpr, u k gdpr, uk|kingdom general data protection regulation, kingdom gdpr,
    kingdom s general data protection regulation
  example: Regulation (EU) 2016/679.
eu_gdpr:
  words: >-
    eu gdpr, eu general data protection regulation, gdpr and|or ... uk gdpr, gdpr uk gdpr, gdpr the uk gdpr
  example: The EU GDPR.
uk_gdpr:
  words: >-
    uk gdpr, u k gdpr, kingdom gdpr, uk|kingdom general data protection regulation, data protection act 2018,
    data protection act of 2018, uk data protection, dpa 2018
  example: The Data Protection Act 2018.
retained_law:
  words: >-
    forms|form part of ... law, retained eu|version|law, withdrawal act,
    saved|incorporated|transposed into ... law, assimilated, retained in
  example: As it forms part of domestic law.
gdpr_vocabulary:
  words: data subject*, supervisory authorit*, standard contractual clauses, article 28|32, member state law
  but_not: data subject to
  example: The supervisory authority.
eea:
  words: eea, european economic area, european union, eu, e u, europe, member state*
  but_not: european union withdrawal, regulation|decision eu, retained eu
  example: In the European Union.
eea_country:
  words: >-
    austria, belgium, bulgaria, croatia, cyprus, czech, czechia, denmark, estonia, finland, france, germany,
    greece, hungary, iceland, ireland, italy, latvia, liechtenstein, lithuania, luxembourg, malta,
    netherlands, norway, poland, portugal, romania, slovakia, slovenia, spain, sweden, amsterdam, berlin,
    munich, hamburg, frankfurt, madrid, barcelona, stockholm, copenhagen, helsinki, brussels, warsaw, lisbon,
    paris,
    german|french|dutch|irish|swedish|spanish|italian|danish|belgian company|corporation|limited|private|law
  but_not: northern ireland
  example: A company in Germany.
eea_company_form:
  words: gmbh, b v, bv, n v, s a s, sas, sarl, s a r l, s r l, s p a, oy, oyj, aps, sp z o o, s l, ab, dac
  but_not: sas 70, regulation ab
  example: Nordhafen GmbH.
uk:
  words: >-
    uk, u k, united kingdom, england, scotland, wales, northern ireland, great britain, london,
    english company
  but_not: new england, south wales
  example: Registered in England.
established:
  words: >-
    incorporated|registered|established|organised|organized|headquartered|domiciled|formed in|under,
    registered office|offices|seat|address, place of business, offices|office|headquarters at|in,
    company|corporation|entity based|located|of, is|are based in,
    a|an german|french|dutch|irish|swedish|spanish|italian|danish|belgian|english company|corporation|limited|private,
    existing under
  example: With its registered office at 1 Quay Street.
introduces_parties:
  words: >-
    between, entered into, VENDOR, CUSTOMER, customer, client, controller, provider, supplier, vendor,
    processor
  example: Made between the two.
people_in:
  words: >-
    individuals|people|persons|users|employees|staff|customers|consumers|residents|subjects|patients|candidates|subscribers|workforce in|across|throughout,
    individuals|people|persons|users|employees|staff|customers|consumers|subjects|patients ... located|resident|residing|based|living in,
    residents of, eu|eea|uk|european residents|citizens|users|customers|employees|individuals|consumers
  example: Its employees in France.
forum:
  words: >-
    governed by, courts, court, arbitrat*, venue, governing law, construed, choice of law, conflict* of law*
  example: The courts of Ireland.
export_control:
  words: export control*|law*|regulation*, sanction*, embargo*, vat, tax, taxes
  example: Export control laws.
ccpa:
  words: ccpa, cpra, california consumer privacy, california privacy rights act, 1798, california privacy law*
  example: The California Consumer Privacy Act.
ccpa_role:
  words: service provider, business, sell*, sale, contractor, consumer*, subject to
  example: It is a service provider.
californians:
  words: >-
    california residents|consumers|personal|customers|employees|users, residents of california,
    residents|consumers|individuals|users|employees|customers in california, californians
  example: Data about California residents.
delaware_privacy:
  words: delaware personal data privacy, dpdpa, 12d, delaware residents|consumers, residents of delaware
  example: The Delaware Personal Data Privacy Act.
section_2708:
  words: "2708"
  example: In reliance on Section 2708.
privacy_law:
  words: data protection|privacy law*|legislation|regulation*|requirements, privacy law*|legislation
  example: Data Protection Laws.
household:
  words: >-
    household purposes, household use, personal non commercial use, personal and non commercial use,
    personal noncommercial use, you are a consumer
  example: For personal, family or household purposes.
business_use:
  words: business purposes|use, internal business, if you
  example: For internal business use.

# Acts
handle:
  words: >-
    process, processes, processed, processing, use, uses, used, using, handl*, store, stores, stored,
    storing, host, hosts, hosted, hosting, collect*, access, accessed, accesses, disclos*, treat*, receive*,
    maintain*, keep, kept, hold, held, touch
  example: It will process the data.
processes:
  words: >-
    process, processes, use, uses, handle, handles, be|is|are ... processed|used|handled,
    processing shall|will|takes|is, touch, limit* ... processing, restrict* ... processing, deal* with the|your|such|personal data|information|records, work* with|on the|your|such|personal data|information|records, treat|treats the|your|such data
  but_not: use of
  example: It will process the data.
act:
  words: act, acts, work, operate*
  example: It acts as told.
notify:
  words: >-
    notif*, inform, informs, informed, informing, tell, tells, told, alert*, advise*, warn*, report, reports,
    reported, let ... know, give|gives|provide|provides|send|sends|given ... notice, communicate,
    communicates, communicated, flag*, contact, draw* ... attention, bring ... attention, make ... aware,
    point* out, email, say|says so, speak* up, raise* it|this|that, raise* ... concern*, hear from us, heads up, get|gets in touch, escalat*, apprise*, signal|signals, caution*, call* out, make|makes known, on notice of, push back
  example: We will let you know.
notify_customer:
  words: >-
    notify|notifies|inform|informs|tell|alert|advise CUSTOMER|customer|controller|client|you|subscriber|company,
    notify|notifies|inform|informs|tell|alert|advise the CUSTOMER|customer|controller|client|subscriber|company
  example: It shall notify the Controller.
notice:
  words: notice, notification
  example: Ten days of notice.
remind:
  words: remind*
  example: We send a reminder.
assist:
  words: >-
    assist*, help*, cooperat*, co operat*, support, supports, supporting, aid, collaborat*, work with,
    facilitat*, contribut*, lend* ... hand, give* ... a hand, pitch* in, work* alongside, take|takes part in, play* its|our part, do|does our|its bit|share|part
  example: Provider gives reasonable assistance.
enable:
  words: >-
    enabl*, provide* ... ability|means|tools|functionality|features|controls, make* available, allow*,
    self service
  example: It provides the tools.
self_service:
  words: >-
    service|services|platform|product|software includes|provides|offers|has|gives ... controls|tools|features|functionality|ability,
    self service
  example: The Service includes tools for this.
allow:
  words: allow*, permit, permits, grant*, submit* to, give*, enabl*
  example: It shall permit this.
provide:
  words: >-
    provid*, make|makes|made|making ... available, suppl*, furnish*, give*, share*, deliver*, send*,
    respond*, answer*, submit*, demonstrat*, disposal, available
  but_not: provider, providers, supplier, provided that
  example: It makes records available.
implement:
  words: >-
    implement*, maintain*, take, takes, taken, adopt*, apply, applies, in place, employ, employs, use, uses,
    establish*, comply with, operate*, deploy*, keep*, provide, provides, ensure, ensures, observe*, set up
  example: It has put them in place.
protect:
  words: >-
    protect, protects, protecting, protected, secure, secures, securing, safeguard, safeguarding,
    ensure ... security, guard*, keep ... safe, shield*, defend|defends ... data|information|records, lock* ... down, kept safe|secure, harden*
  example: To protect the data.
comply:
  words: comply, complies, adhere*, abide*, observe*, in compliance with
  example: It shall comply.
respond:
  words: respond*, answer*, fulfil*, handl*, address*, comply*, meet, honor*, honour*, deal* with, satisfy
  example: To answer them.
request:
  words: request*, enquir*, inquir*, ask*, demand*
  example: On request.
retain:
  words: retain*, keep*, retention, store, hold
  example: It may keep the data.
disclose:
  words: disclos*, reveal*, divulg*
  example: It will not disclose it.
storage:
  words: storage
  example: Further storage.
liable:
  words: liable, liability, responsible, responsibility, answer* for|to, accountable, answerable, on the hook, stand* behind, vouch* for, is on us, count|counts as ... own|ours, our responsibility|problem
  example: It remains liable.
guarantee:
  words: guarantee*, warrant*
  example: We cannot guarantee it.
not_relieved:
  words: not relieve*|release*|excuse*|discharge*, as if|though ... own, as its own
  example: This does not relieve it.
licence:
  words: licen*, sublicen*, royalty free
  example: A worldwide licence.
damages:
  words: damages, losses, lost profits, consequential, liable for, loss of
  example: Any indirect damages.
obligations:
  words: obligation*, duty, duties, terms, requirements, commitments, responsibilities, protections
  example: Its obligations.
fees:
  words: fee, fees, cost, costs, invoice*, charges, price*, expense*
  example: At its own cost.
legal_requirement:
  words: law, laws, legal*, statut*, regulat*, legislation
  example: As the law requires.
unless_law:
  words: unless ... law|required
  example: Unless the law requires it.
force_majeure:
  words: force majeure, beyond ... control
  example: Beyond its reasonable control.
discretion:
  words: discretion, if it chooses|wishes|decides|considers|deems, sees fit, at its option|convenience
  example: In its sole discretion.
on_request_only:
  words: that|which|as the CUSTOMER|customer|client|controller may request, that|which|as CUSTOMER|customer|client|controller may request
  example: Steps that Customer may request.

# Particulars
particulars_heading:
  words: >-
    details|description|particulars|specification of ... processing|transfer,
    processing details|particulars|description|specification, subject matter, details and scope
  example: Details of the Processing.
processing_purpose:
  words: >-
    nature and purpose*, nature purpose*, purpose* and nature,
    purpose|purposes|nature|object of ... processing, purpose s of,
    subject matter ... processing|duration|nature, processing purpose*|operations|activities are|is|include*,
    processing purpose*, purpose* for which ... processed, nature of ... operations
  example: The nature and purpose are hosting.
purpose:
  words: purpose, purposes, subject matter, nature, in order to
  example: For that purpose.
in_order_to:
  words: in order to, for the purpose* of, to provide|deliver|perform|supply the
  example: In order to run the help desk.
so_that:
  words: so that, so as to, to run|manage|operate|send|deliver|provide|produce
  example: To run the payroll.
taking_into_account:
  words: >-
    into account, account of, considering, having regard, given the, in light of, in view of, consideration
  example: Taking into account its nature.
determines:
  words: determin* ... purpose*, purposes and means, means and purposes
  example: It determines the purposes.
duration:
  words: duration, term, period, as long as, retention, until, how long
  example: For the term.
for_the_term:
  words: for|during|throughout the term|duration, for the life of, for|so as long as, for so long as, while ... in force, while the agreement|contract|subscription runs|lasts, for the contract|subscription|agreement term|period, until ... expires|ends|terminates
  example: For the term of the Agreement.
processing_duration:
  words: >-
    duration|length|period|term of ... processing, processing duration|period|term,
    subject matter ... duration, process* ... for the duration|term, process* ... during the term,
    duration ... nature|purpose*, retention period*, period for which ... retained,
    processing ... continue*|last*, as long as ... process*
  example: The duration of the processing.
lasts:
  words: >-
    remain* in force|effect|full, continue* in force|effect|full, continue* until|for, as long as,
    same duration|term, term of this, valid for|until, terminat* automatically,
    automatically terminat*|expire*, duration
  example: It remains in force.
data_types:
  words: >-
    type|types|categories|category|kinds|kind of personal|data|customer|CUSTOMER|information,
    type|types|categories|category s of personal|data, data types|categories, personal data ... following,
    following ... personal data, types and categories, type|types and ... of personal data,
    personal data processed|concerned includes|include|comprises|are|is|consists,
    personal data comprises|consists|concerned
  but_not: categories|category|types|type of data subject*, special categories|category of personal|data
  example: The types of personal data.
data_examples:
  words: name|names ... address*|email*|phone*|details, ip addresses, contact details|data|information and, email|home|postal addresses, phone|telephone numbers, dates of birth, bank|payment details, device identifiers
  example: Names and email addresses.
data_subject_types:
  words: >-
    categories|category|types|type|group|groups|class|classes|circle of ... subject*|individuals|persons|people,
    data subjects are|include*|comprise*|concerned, data subjects may include, data subject categories|types,
    relat* to ... employees|customers|users, following ... data subjects,
    data concern* ... employees|customers|users|staff, data subjects such as,
    affected persons|individuals are|include
  example: The categories of data subjects.
people_examples:
  words: employees, staff, customers, users, contractors, applicants, patients, prospects, visitors, pupils, students, parents, teachers, shoppers, guests, tenants, drivers, donors, subscribers, candidates, policyholders, residents, members, passengers, learners, callers
  example: Its employees.
is_about:
  words: data|information|records ... about|concern*|relat*|belong*
  example: The data is about staff.
approximate:
  words: approximate*, affected
  example: The approximate number.
form_prompt:
  words: if applicable ... applied restrictions, applied restrictions or safeguards, in assessing the, in this regard, measures including technical and
  example: In assessing the level of security.

# Instructions
instruction:
  words: instruct*, direction, directions, directed, directs, directives, directive, orders, mandate, behest, say so, you tell|ask us, tell|told|ask|asked us to, you ask|asked|say, you have|ve asked|told, command, commands
  but_not: purchase|court|sales|work|change orders
  example: Customer's instructions.
on_instructions:
  words: >-
    on|upon|per|under|following|follow|within ... instruction*|direction*,
    accordance|according|pursuant|line|compliance|consistent|comply|conformity|basis|scope ... instruction*|direction*,
    as ... instruct*|directed|directs, documented|written ... instruction*, extent ... instruct*,
    you tell us, CUSTOMER|customer|controller|client|you has|have instructed|directed,
    CUSTOMER|customer|controller|client specifies|directs|instructs|requests in writing,
    manner ... specifies|directs|instructs, on|upon|under|within|to ... documented|written ... order|orders|mandate|directive*|behest|request*|requirements, as|what|how|way|when CUSTOMER|customer|controller|client|you ... tell*|told|says|say|ask*|direct|directs|directed|instruct*|order*|prescribe*|stipulate*|specif*, as|what|how|way the CUSTOMER|customer|controller|client ... tell*|told|says|ask*|direct|directs|directed|instruct*|order*|prescribe*|stipulate*, as ordered|told, under the direction
  example: Only on documented instructions.
gives_instructions:
  words: >-
    CUSTOMER|customer|controller|client|you instructs|instruct|directs, hereby instruct*,
    complete ... instructions, contain*|constitute*|comprise*|form ... instructions,
    right to issue|give instructions, subject to ... instructions
  example: Customer instructs Provider to host the data.
in_line_with:
  words: >-
    accordance with, according to, pursuant to, in line with, compliance with, consistent with,
    as specified|set|described|documented
  example: In accordance with the order.
follow_instructions:
  words: >-
    follow|follows|obey|obeys ... instruction*|direction*,
    comply|complies|adhere|adheres|abide|bound with|to|by ... instruction*|direction*,
    act|acts ... instruction*, stick*|keep|keeps|stay|stays to|within ... instruction*|direction*|orders, take|takes ... orders|direction|instructions from, follow|follows|obey|obeys|abide* ... orders|directives
  example: It shall follow Customer's instructions.
unlawful:
  words: >-
    infring*, violat*, unlawful*, illegal*, contraven*,
    breach|breaches ... law*|gdpr|regulation*|legislation,
    conflict*|contrary|inconsistent|incompatible with|to ... law*|gdpr|regulation*|legislation,
    non compliant, noncompliant, not comply|compliant|lawful, break|breaks ... law*, against the law,
    constitutes a breach, not in compliance|accordance|line|conformity, not be ... compliant|lawful,
    in breach of, fails to comply, would breach, offend*, at odds with, fall*|run* foul|afoul, run* counter, impermissible, not legal|permitted|allowed under|by, isn t legal|lawful|allowed, not legal, cannot lawfully, lawfulness, legality, wrong side of, against ... law|laws|gdpr|rules, breach|breaches|break|breaks ... rules
  example: It infringes the law.
opinion:
  words: opinion, believ*, consider*, think*, view, determin*, appears, suspect*, doubt*, reckon*, seem*, looks, regards, judgment, judgement, estimation, misgiving*, strikes
  example: In its opinion.
any_purpose:
  words: >-
    any purpose*, any lawful|business|commercial|other purpose*, its|our own purposes,
    its|our own business|commercial|marketing purposes, sees fit
  example: For its own purposes.

# Confidentiality
confidentiality:
  words: >-
    confidential, confidentiality, secrecy, secret, confidence, non disclosure, nondisclosure, nda, ndas,
    confidentially, silence, secrets
  but_not: >-
    confidentiality integrity|availability, integrity confidentiality, integrity and confidentiality,
    confidentiality and integrity, security confidentiality, security and confidentiality,
    security privacy and confidentiality
  example: In strict confidence.
confidentiality_duty:
  words: >-
    duty|duties|obligation*|undertaking*|commitment*|oath of|to ... confidentiality|confidence|secrecy|confidential,
    confidentiality|secrecy|disclosure|nondisclosure obligation*|agreement*|undertaking*|dut*|commitment*|clause*|terms|provisions|requirements|covenant*,
    commit*|bound|subject|sworn|obliged|obligated|agree*|required|undertake*|undertaken ... confidentiality|secrecy|confidential|confidence,
    keep* ... confidential|secret, sign* ... nda|ndas, respect ... confidentiality,
    treat* ... confidential*|confidence, protect|maintain|preserve the confidentiality of,
    hold ... confidence, sworn|pledge*|promise*|vow*|declaration* ... silence|secrecy|confidentiality|confidential, secrecy|confidentiality pledge*|declaration*|oath*|promise*, duty|obligation* of discretion|silence, duty|obligation*|promise*|undertak*|agree*|bound ... not|never to disclose|divulge|reveal|share, barred|forbid*|prohibit* ... disclos*|divulg*|reveal*, keep* ... private|quiet, keep* ... to themselves, professional|data|statutory secrecy, deed of confidence, obligation* of non disclosure
  but_not: >-
    maintain|preserve|protect the confidentiality integrity|availability,
    maintain|preserve|protect the confidentiality and integrity|security
  example: They have committed themselves to confidentiality.
bound:
  words: bound, bind*, commit*, obligat*, oblig*, subject to, sign*, duty, undertak*, agree*, requir*, impos*, promis*, pledg*, sworn, swear*
  example: They are bound.

# Security
security:
  words: security, technical and organi*, safeguards, toms
  example: Security of processing.
security_measures:
  words: >-
    technical|organisational|organizational|physical|administrative ... measures|safeguards|controls|precautions,
    security measures|safeguards|controls|program*|procedures|practices|standards|requirements|policy|policies|arrangements|precautions,
    toms, measures|safeguards|precautions ... protect|secure|security, protective measures,
    industry standard safeguards|measures|security, protections|defences|defenses ... appropriate|proportionate|suit*|match*|fit*|reflect*, technical|physical|organisational|organizational ... protection*|steps|defences|defenses|means to protect|secure|keep, security schedule|annex|exhibit|addendum
  example: Technical and organisational measures.
measures:
  words: measures, safeguards
  example: The measures in the annex.
article_32:
  words: article|art 32
  but_not: article|art 32 to|through|33|36
  example: As Article 32 requires.
risk_standard:
  words: >-
    appropriate|proportionate|commensurate|adequate|suited to|with ... risk*|harm|nature, state of the art,
    article|art 32, level of security, accidental or unlawful, match*|fit|fits|fitting|suit|suits|suitable|scaled|reflect*|sufficient|proportion*|commensurate ... risk*|sensitiv*|harm|danger*|threat*, risk* require*|warrant*|call*|demand*, good industry practice
  example: Appropriate to the risk.
threats:
  words: against|from ... unauthorised|unauthorized|unlawful|accidental|loss|misuse|incident*|breach*
  example: Against accidental loss.
appropriate:
  words: appropriate, adequate, suitable, reasonable, industry, necessary, required, sufficient
  example: Appropriate measures.
security_controls:
  words: encrypt*, pseudonymi*, iso 27001, iso iec 27001, soc 2, multi factor, penetration test*, firewall*, access control*, two factor, least privilege, role based, intrusion detection
  example: Data is encrypted at rest.
customer_systems:
  words: >-
    outside, own systems, CUSTOMER|customer s systems|network|devices|environment, credentials, third party
  example: On Customer's systems.

# Sub-processors
subprocessor:
  words: >-
    subprocess*, sub process*, subcontract*, sub contract*,
    another|other|further|additional|subsequent|downstream processor*,
    another|other|further|additional|subsequent data processor*, third party processor*,
    sub service provider*, subservice, downstream provider*|supplier*|vendor*, sub supplier*, subsupplier*, sub vendor*, onward processor*, sub delegate*
  but_not: as a subcontractor|subprocessor, as a sub contractor|processor
  example: Each Sub-processor.
outside_firm:
  words: >-
    another|other|outside|external|new|any|each|every|such|those company|companies|firm|firms|business|businesses|undertakings,
    another|other|outside|external|new|our|its|listed|hosting suppliers|vendors|providers|partner*|helper*,
    third party|parties, service providers, supply chain, delegates, companies|firms|vendors|suppliers we|that|listed|named, companies, firms, helper*, partners, suppliers, vendors, providers, subletting, sublet, anyone|nobody|someone else
  example: Any outside firm.
with_subprocessors:
  words: >-
    and ... require|ensure|procure|cause ... sub|subprocess*|subcontract*,
    and|or its|any|each|all|their sub|subprocess*|subcontract*
  example: Provider and its sub-processors shall comply.
engage:
  words: >-
    engag*, appoint*, use, uses, subcontract, sub contract, subcontracted, retain, add, replace, change,
    hire*, involve, delegat*, outsourc*, commission, entrust*, employ, disclos*, transfer, authorise,
    authorize, allow, permit, share, call on|upon, rely on, work with, utilis*, utiliz*, contract, add*, bring* in, brought in, farm* out, call* in, take on
  example: It may appoint others.
delegate:
  words: >-
    engag*, appoint*, delegat*, outsourc*, entrust*, commission, hire*, contract, subcontract, sub contract, bring* in, brought in, farm* out, call* in, sublet*
  but_not: european|the commission
  example: It may delegate the work.
authorises:
  words: >-
    authorises, authorizes, authorise, authorize, authorisation, authorization, consent*, approv*,
    permission, agree* that ... may, agree* to ... use|engagement|appointment,
    authorised|authorized to engage|use|appoint|subcontract, accepts, permits,
    agree* to ... commissioning|subcontract*|sub|subprocess*, assent*, sign off, go ahead, blessing
  example: Customer gives general authorisation.
customer_agrees:
  words: you|CUSTOMER|customer|controller|client agree|agrees|consent|consents|assents to ... use|using|list|listed|named|helpers|companies|firms, you|CUSTOMER|customer|controller|client approve|approves|authorise|authorises|authorize|authorizes|allow|allows ... use|list|listed|named|companies|firms
  example: You agree to the listed firms.
consent:
  words: >-
    consent*, authorisation, authorization, approv*, permission, authorised|authorized by|in,
    agreed in writing|advance|beforehand, prior written agreement, assent*, sign off, go ahead, blessing, written leave|authority|ok, say|said yes, agree|agrees|agreed first|beforehand, agrees|agree in writing
  example: Prior written consent.
general_consent:
  words: general*
  example: A general authorisation.
object:
  words: object, objects, objected, objecting, objection*, oppos*, veto, reject, refuse, say no, protest*, turn ... down
  but_not: object code|of, right* to object to processing
  example: Customer may object.
change:
  words: new, change*, addition*, replace*, appointment, engagement, adding, adds, replacing
  example: Any replacement.
same_terms:
  words: >-
    same|equivalent|similar|comparable|corresponding|equal|identical|matching ... obligation*|terms|duties|protection*|requirements|commitments|standard*|provisions|conditions|restrictions,
    no|not less protective|stringent|onerous|restrictive|strict|protection,
    as protective|stringent|strict|onerous|restrictive,
    obligation*|terms|duties|provisions ... same|equivalent|similar|consistent|mirror*|comparable|correspond*,
    flow* down, pass* on|down ... obligation*|terms|duties, impos* ... obligation*|terms|duties,
    bound by ... this|these, requirements of article|art 28, at least the|that level|standard, back to back,
    pass*|extend*|transfer* its|these|those|the|such obligations|duties,
    correspond* to ... provisions|obligations|terms, same|equivalent|identical|matching|like promises|rules|undertakings|safeguards, mirror*|replicat*|reproduc* ... this|these|ours, cascad*, hand*|pass* down, as tough|demanding|rigorous|strong as, pass* these ... on, terms flowed
  example: Terms no less protective than these.
holds_to:
  words: >-
    require, requires, requiring, impos*, bound, bind, binds, oblige*, obligate*, subject to,
    ensur* ... meet|meets|fulfil*|compl*|observe*|abide*|adhere*|agree*,
    meet|meets|fulfil*|observe*|comply|complies ... obligations|duties|requirements|terms
  example: It requires them to do so.
data_protection_duties:
  words: >-
    this dpa|addendum|agreement|schedule|annex|contract|clause, present dpa|agreement, these terms|clauses,
    herein, hereunder, article|art 28
  example: As this DPA requires.
written_contract:
  words: >-
    written agreement*|contract*|terms, contract*|agreement* with, by contract, contractual*, bind, binds,
    contractual agreement*, sign* ... agreement|contract
  example: By written contract.
in_writing:
  words: in writing, written, documented, recorded
  example: Agreed in writing.
article_28:
  words: article|art 28
  example: As Article 28 requires.
agreement:
  words: agreement, contract
  example: A signed agreement.
other_agreement:
  words: an agreement ... entered into, an agreement which|that complies
  example: An agreement is entered into with them.
conduct:
  words: acts, omissions, performance, failure*, fail*, conduct, obligations, compliance, breach*
  example: Its acts and omissions.
without_notice:
  words: >-
    without notice|notifying|informing|telling|consent|approval|restriction|notification|asking,
    without ... notice|notification|consent|approval|authorisation|authorization|permission,
    sole|absolute discretion, freely, no notice, without ... asking|telling
  example: Without prior notice.
emergency:
  words: emergenc*, urgent*, object, already, existing, listed, ancillary, provided that, as long as
  example: In an emergency.
unreasonably:
  words: unreasonabl*, reasonable
  example: Not unreasonably.

# Help
rights_request:
  words: >-
    subject|subjects|consumer|consumers|individual|individuals request*|right*,
    subject|subjects|consumer|individual s request*|right*, subject access,
    request*|complaint*|inquir*|enquir* from|by|of ... subject*|individual*|consumer*|people|person*,
    rights of ... subject*|individual*|consumer*|person*,
    exercis* ... their|his|her|privacy|subject* ... right*, chapter iii|3,
    subject*|individual*|consumer*|people ... exercis*, right* of|to access|erasure|rectification,
    access ... rectification|erasure|portability, dsar*, dsr, dsrs, articles|article|art 12|15 ... 22|23,
    privacy rights|requests, request* to access|delete|know|correct, rights request*,
    someone|anyone|person|individual|user|people ask*|request*|want* to ... see|access|erase|delete|correct,
    requests and claims, claims of ... subjects, right* to be forgotten, ask* to be forgotten, access|erasure|deletion|correction|portability|rectification request*|demand*, invok*|assert*|use|uses|using ... their ... right*, someone|anyone|person|individual*|user*|people|employee*|patient*|parent*|candidate*|member* ... ask*|want*|wish*|seek* ... copy|see|access|eras*|delet*|correct*|fix*|held|hold, application*|petition* by|from ... subject*|person*|individual*, rights of the people|affected, patient|employee|user|member|parent s|rights request*, patient|employee|user|member|parent request*
  but_not: rights and freedoms of ... subject*|person*|individual*, california privacy rights
  example: Requests from data subjects.
data_rights:
  words: access rectify|correct, rectify|correct ... restrict*|erase|block, retrieve correct
  example: To access, rectify and restrict it.
respond_directly:
  words: directly, itself
  example: It will not respond directly.
articles_32_to_36:
  words: 32 ... 36, articles|article|art|arts 35|36, 35 and 36, 32 to|through|and 34|35, 32 et seq
  example: Articles 32 to 36.
impact_assessment:
  words: >-
    impact assessment*|analys*|stud*, dpia*, pia, pias, prior consultation*, data protection assessment*,
    privacy assessment*, consult* ... supervisory|regulator*|authorit*, assessment* of the impact,
    privacy|protection risk assessment*, assess* the impact, protection impact, privacy|impact review*|evaluation*, assess*|evaluat*|weigh* ... privacy|high risk*|implications|impact, assess*|evaluat* the consequences|effect, high risk processing|use*, regulator* consultation*, regulator*|authority ... consulted, prior check*
  but_not: transfer impact assessment*
  example: A data protection impact assessment.

# Deletion
delete:
  words: >-
    delet*, eras*, destroy*, destruct*, purg*, wipe*, remov*, dispos* of, anonymise, anonymize, expung*,
    disposes|dispose|disposed of, shred*, scrub*, get* rid of, overwrit*, obliterat*, efface*, sanitis*, sanitiz*, beyond use, unrecoverable, irretrievabl*
  but_not: unlawful|accidental|unauthorised|unauthorized destruction
  example: It will erase the data.
return:
  words: return*, hand* back|over, give* ... back, send* ... back, restitut*, transfer* ... back, hand*|ship*|sent|go|goes|going ... back, deliver* up, surrender*, repatriat*, relinquish*
  example: It will hand back the data.
ending:
  words: >-
    terminat*, expir*, end, ends, ended, ending, cessation, ceas*, completion, conclusion,
    no longer need*|required|necessary, cancel*, close*, closure, is over, finish*, after the term,
    completed, stop* using, deactivat*, afterwards, discontinu*, after ... services|provision, wind* up|down, wound up|down, lapse*, exit, offboard*, off board*, you leave, part* ways|company, is|are done, run* out, last day, stop* being, services|service stop*, are over, conclude*, at the close|end, completing, fulfilled, not outlive
  but_not: end user*, end to end
  example: On expiry.
terminate:
  words: may|can ... terminate|cancel, right to terminate|cancel, entitled to terminate
  example: Customer may then terminate.
subprocessor_ending:
  words: object, objects, objection
  example: If Customer objects.
choice:
  words: choice, option, election, elect*, request*, choos*, direction, instruct*, discretion, direct, require
  example: At Customer's choice.
indefinitely:
  words: indefinite*, perpetu*, forever, as long as it wishes|chooses|likes|sees|deems, without limit
  example: It may keep it indefinitely.
longer:
  words: more than, longer than, beyond, after
  example: For no longer than a month.
backup:
  words: backup*, back up*, archiv*
  example: Backup copies.
certificate_only:
  words: the|a certification|certificate of deletion|destruction ... is|shall|will
  example: A certificate of deletion is given on request.
after_period:
  words: thereafter, after that|such|this|which, days
  example: After that period.
may_delete:
  words: may|will|shall ... delete
  example: It may then delete it.

# Audit
audit:
  words: >-
    audit, audits, auditing, audited, inspect*, on site, onsite, assessments by, site visit*, spot checks,
    random checks, on the spot, spot tests
  but_not: audit log*|trail*
  example: An on-site inspection.
auditor:
  words: auditor*, assessor*, examiner*, inspectors
  example: An independent auditor.
allow_audit:
  words: >-
    allow*|permit|permits|contribut*|submit*|cooperat*|facilitat*|enabl*|support*|accommodat*|accept*|assist*|tolerate|participat* ... audit|audits|inspect*|assessments,
    allow*|permit|permits|enabl*|let ... to ... audit|audits|inspect*,
    give|gives|grant|grants ... access ... audit*|inspect*, open|opens its|our ... premises|doors|facilities|sites, admit* ... inspectors|auditors|examiners|assessors
  but_not: assist*|support*|cooperat*|contribut*|participat* ... impact|risk|privacy|protection assessments, assist*|support*|cooperat*|contribut* ... data protection impact assessments
  example: It shall allow for audits.
conduct_audit:
  words: >-
    conduct*|perform*|carry|carried|undertak*|request*|commission*|mandat*|initiat* ... audit|audits|inspection*,
    to|may audit|inspect
  example: To conduct an audit.
audit_right:
  words: >-
    right* to ... audit*|inspect*, audit|inspection right*, right* of audit|inspection,
    audit* ... by|of CUSTOMER|customer|controller|you, audit* ... by the CUSTOMER|customer|controller|client
  example: Customer's audit rights.
no_audits:
  words: no audit|audits|inspection|inspections, no on site, audits|inspections are not, in lieu of ... audit*
  example: No audits are permitted.
vendor_audits:
  words: VENDOR|provider|vendor|supplier|we|licensor may|reserves|has|have
  example: Provider may audit usage.
fees_audit:
  words: >-
    royalt*, invoice*, books of account, amounts|fees|payments due|paid|payable|owed|charged, underpay*,
    overcharg*, number of users, usage, financial records, accounting, your|CUSTOMER use of, customer s use
  example: To verify invoices.
authority_audit:
  words: by a|any|the supervisory|regulator*
  example: An audit by a regulator.
audit_report:
  words: >-
    audit|assessment|soc|summary|attestation|security report*, report* ... audit*, soc 2|ii, certification*,
    certificates, attestation*, questionnaire*, audit results
  example: Its latest audit report.
evidence:
  words: information, documentation, records, evidence, documents, proof, report*, responses, paperwork, proofs
  but_not: personal|confidential information
  example: All information needed.
record_keeping:
  words: register, record|records of ... processing
  example: A record of processing.
evidence_about:
  words: information|documentation|evidence|proof about|on|of|regarding|concerning, transparency
  example: Information about the measures.
access_to:
  words: access to
  example: Access to its premises.
information_request:
  words: request* for information, information request*, written responses
  example: Reasonable requests for information.
all_information:
  words: >-
    all|any ... information|documents|documentation necessary|needed|required|reasonably,
    all relevant|necessary|requested information|documents|documentation, all information and evidence
  example: All relevant documents.
show_compliance:
  words: >-
    demonstrat*|verif*|confirm*|show*|prove|proving|evidenc*|assess*|establish|check*|monitor*|validat*|substantiat* ... complian*|complies|complying|comply|adherence|obligations|conformity,
    proof|evidence of ... complian*, regarding|about|concerning ... compliance, demonstrat* that
  example: To demonstrate compliance.
proves:
  words: prove, proof, demonstrat*, verif*
  example: It shall prove this.
frequency:
  words: >-
    more than, once, per year, annual*, other customers|clients, business hours, unreasonabl*, disrupt*,
    competitor*
  example: Not more than once a year.

# Breaches
breach:
  words: >-
    data|security|privacy|information breach*|incident*, breach* of security|personal|data,
    breach* of ... security, security event*|compromise*,
    unauthorised|unauthorized|unlawful|accidental ... access|disclosure|destruction|loss|acquisition,
    data loss|leak*, violation* of personal data, breach* affecting|involving|concerning,
    incident* affecting|involving, data ... compromised, personal data violation*, breach notif*,
    incident notif*|response|management, breach*|violation* of the protection,
    data is|are|was|been lost|destroyed|stolen|corrupted|damaged, loss|theft|compromise of ... data, data|information|records|files ... leaked|hacked|stolen|exposed|astray, security failure*, get|gets|got hacked, intrusion* affecting|that|into, leak* of|or, unauthorised|unauthorized release
  but_not: breach* of data protection law*|legislation|rules
  example: A Security Incident.
after_breach:
  words: becom* aware, mitigat*, remed*, contain, recurrence, in the event of, investigat*
  example: Steps to mitigate it.
aware:
  words: aware*, discover*, learn*, detect*, knowledge, confirm*
  example: After becoming aware.
promptly:
  words: >-
    without ... delay, prompt*, immediate*, as soon as, forthwith, at once, timely, expedit*,
    right|straight away, quickly
  example: Without undue delay.
deadline:
  words: hour, hours, 24h, 48h, 72h, day, days
  example: Within 48 hours.
assist_to_notify:
  words: assist*|help*|cooperat*|support* ... notif*|report*|obligation*|complian*|comply*|meeting
  example: It will assist with notifying others.
notify_others:
  words: >-
    notify|inform|report|notifying ... authority|authorities|regulator*|subjects|individuals|public|media of|about|within|without|unless|on|directly,
    notify|inform any|the|affected supervisory|regulator*|individuals|subjects|third,
    notify|inform data subjects, to the supervisory|regulator*
  example: It will notify the supervisory authority.
unsuccessful:
  words: unsuccessful, attempt*, pings, port scans, do|does not result|compromise|affect, unlikely, caused by
  example: Unsuccessful attempts.
admission:
  words: admission, acknowledg*, fault, construed
  example: Notice is no admission.
follow_up:
  words: >-
    root cause, final|written|full|detailed|incident report, post mortem, postmortem, updates, follow up,
    summary
  example: A root cause analysis.
after_investigation:
  words: >-
    after|once|following|upon ... complet*|conclu*|finish* ... investigation,
    investigation is|has ... complete*|concluded|finished
  example: After it has completed its investigation.

# Transfers
transfer:
  words: transfer*, export, exported, exports, cross border, third countr*, transmit*, move, moved, send, sent
  example: International transfers.
transfer_tool:
  words: >-
    standard contractual|contract clauses, standard data protection clauses, model clauses|contract*, scc,
    sccs, adequacy, adequate level|protection|country|countries, binding corporate rules, bcr, bcrs,
    appropriate|adequate|suitable safeguard*, chapter v|5, articles|article|art 44|45|46,
    transfer mechanism*|tool*|solution*, data privacy framework, idta
  example: Under binding corporate rules.
general_safeguard:
  words: >-
    adequacy, adequate level|protection, binding corporate rules, appropriate|adequate|suitable safeguard*,
    valid|lawful|approved transfer mechanism*, chapter v, transfer mechanisms
  example: With appropriate safeguards.
no_safeguard:
  words: >-
    no ... mechanism|safeguard* is|are required|needed|necessary,
    without any|further|additional safeguard*|mechanism|restriction*, without restriction*|safeguards
  example: No further mechanism is required.
new_clauses:
  words: 2021 914, 4 june 2021, june 4 2021, module two|2|three|3, 2021 standard contractual, 2021 sccs
  example: Decision (EU) 2021/914.
old_clauses:
  words: >-
    2010 87, 2001 497, 2004 915, 2002 16, 5 february 2010, february 5 2010, c 2010 593,
    2010 standard|model|sccs, clauses ... directive 95 46, clauses ... 2010, 26 2 of directive
  example: Decision 2010/87/EU.
privacy_shield:
  words: >-
    privacy shield, safe harbor|harbour framework|principles|program*|certif*|scheme|privacy,
    us|eu safe harbor|harbour
  example: The EU-U.S. Privacy Shield.
privacy_framework:
  words: data privacy framework, dpf
  example: The EU-U.S. Data Privacy Framework.
superseded:
  words: >-
    invalidated, invalidation, struck down, no longer valid|rel*|available|used, not rely, not be relied,
    schrems, repealed, formerly, annulled, replaces, replaced, supersedes, superseded, successor to,
    neither ... rel*, declared invalid, 311 18
  but_not: amended|updated|be ... replaced|superseded, or replaced|superseded, if ... invalidated
  example: It does not rely on it.
uk_transfer_tool:
  words: >-
    idta, international data transfer agreement|addendum, uk addendum|extension|sccs|transfer, data bridge,
    adequacy regulations, approved addendum, 119a, uk standard contractual
  example: The UK Addendum.
outside:
  words: outside, out of, beyond, third countr*
  example: Outside the EEA.
abroad:
  words: >-
    united states, usa, in|to the us, in|to the u s, india, china, philippines, singapore, australia, brazil,
    mexico, vietnam, russia, ukraine, any country|countries|location|jurisdiction, anywhere, worldwide,
    globally, other countries, abroad, overseas, outside ... eea|european|eu|uk|kingdom|europe
  example: Anywhere in the world.
inside_eea:
  words: >-
    in|within|inside the eea|eu|european,
    in|within|inside europe|germany|france|ireland|sweden|netherlands|finland|frankfurt|dublin,
    in|within a member state, within the territory of ... eu|european|eea,
    data centres|centers ... eea|eu|european, within the member states
  example: Only within the EEA.
inside_uk:
  words: in|within|inside the uk, in|within|inside the united kingdom, in england|london
  example: Only in the United Kingdom.

# California
limited_purposes:
  words: >-
    limited and specifi*, specified and limited, limited ... business purpose*, specific business purpose*,
    limited purpose*
  example: For limited and specified purposes.
business_purpose:
  words: business purpose*
  example: The Business Purposes.
retain_use_disclose:
  words: retain* use|using ... disclos*, use|using retain* ... disclos*, collect* retain* use
  example: It will not retain, use or disclose it.
other_purpose:
  words: >-
    purpose* other than, other purpose*, other than ... purpose*|provid*|perform*,
    purpose* except|beyond|outside, except ... purpose*|provide|perform, own purposes,
    other commercial purpose*
  example: For any purpose other than these.
same_protection:
  words: >-
    same|equivalent level|degree|standard of ... protection*, same privacy protection*,
    level of privacy protection, no less ... privacy protection
  example: The same level of privacy protection.
reasonable_steps:
  words: reasonable and appropriate steps|measures|actions, reasonable|appropriate steps
  example: Reasonable and appropriate steps.
consistent_use:
  words: >-
    consistent* with ... obligation*|ccpa, manner consistent, ensure|verify|confirm that ... uses|use|using
  example: In a manner consistent with the law.
monitor:
  words: monitor*, review*, scan*, assess*
  example: It may monitor this.
inability:
  words: >-
    no longer ... meet|comply|fulfil*|satisfy|perform|able, unable|inability to meet|comply|fulfil*|satisfy,
    cannot meet|comply|fulfil*|satisfy, can not meet|comply, not able to meet|comply,
    not be able to meet|comply, unable to follow, cannot follow, cannot process, unable to process
  example: It can no longer meet them.
stop_and_remediate:
  words: >-
    stop*|halt*|cease|end|prevent|suspend ... remediat*|remedy|correct|rectify,
    remediat*|stop|halt ... unauthorised|unauthorized
  example: To stop and remediate it.
unauthorised_use:
  words: unauthorised|unauthorized use|processing
  example: Any unauthorised use.
sell:
  words: sell, sells, selling, sold, sale of, monetis*, monetiz*
  example: It will not sell the data.
share:
  words: share, shares, sharing, shared
  example: It will not share the data.
advertising:
  words: advertis*, cross context, data broker*, marketing partner*
  example: For cross-context advertising.
merger:
  words: merger, acquisition, assets, successor
  example: In a merger.
business_relationship:
  words: direct business relationship, outside ... relationship, direct relationship
  example: Outside the direct business relationship.
combine:
  words: combine, combines, combining, combined, commingl*, co mingl*, merge, merging, pool, mix
  example: It will not combine the data.
restriction:
  words: restriction*, prohibition*
  example: The restrictions on combining data.

# Delaware
time_bar:
  words: >-
    cause of action accru*|arose|arises|first, cause of action has, claim accrues, claim accrued,
    claim arose, claim first arose, statute of limitation*, limitation period, limitations period, 8106,
    time barred, be brought more than, be brought within, be commenced within, be commenced more than
  example: One year after the cause of action accrues.
renewal:
  words: renew*, extension
  example: Each renewal.
non_renewal:
  words: non renew*, nonrenew*, not to renew, either party, intent*
  example: Notice of non-renewal.
price_change:
  words: increase*, price change*, new price*
  example: A price increase.
