# Model-written, model-labelled clauses, one a line, under the parts of terms.yaml that they give.
limited_purposes.purposes: |
  Customer hands over the personal information solely so that Provider can perform the services listed in Exhibit A.
  The information is made available for the narrow, named purposes of hosting and support, and for nothing else.
  The Business releases consumer data to Service Provider only for the ends enumerated in the Order.
  You give us personal information just for the specific jobs described in this addendum.
  Disclosure to Vendor is confined to these purposes: payment processing and fraud prevention.
  The parties agree that the data is supplied for the restricted purposes itemised in Schedule 1.
  Provider receives the information exclusively for the particular business purposes stated above.
same_protection.complies: |
  Provider will obey every part of the California privacy statute that applies to it.
  Service Provider shall meet its own obligations under the CPRA and its regulations.
  We follow the CCPA when we handle your consumers' information.
  Vendor shall conduct itself in conformity with applicable state privacy laws.
  Contractor agrees to satisfy all duties that the Act places on service providers.
same_protection.level: |
  Provider shall protect the information to the standard that the CCPA demands of Customer itself.
  We give consumers' data as much privacy protection as the law requires you to give it.
  The information will enjoy no lower a degree of privacy in Vendor's hands than the Act requires of a business.
  Service Provider must match the privacy protection that the Business is obliged to afford.
same_protection.complies + same_protection.level: |
  Provider will honour the CCPA and safeguard the information as fully as that law requires of businesses.
  We abide by California privacy law and protect the data to the same standard that it sets for you.
  Vendor shall observe the Act and afford an equal measure of privacy to the information.
oversight.steps: |
  Customer may take sensible measures to make sure that Provider uses the information as the CCPA requires.
  The Business is entitled to check that Service Provider's use of the data squares with the Business's legal duties.
  You can test and monitor our handling of personal information to see that it fits your obligations.
  Vendor grants Customer the right to oversee its use of consumer data through manual reviews and automated scans.
  Customer may do what is reasonable to confirm that the information is being used properly.
inability_notice.notice: |
  If we find we can't keep up with our CCPA duties any more, we'll tell you within five days.
  Provider shall say so promptly should compliance with the Act become impossible for it.
  Service Provider must alert the Business on concluding that it will fall short of its statutory obligations.
  Vendor will give written word if it ceases to be capable of honouring this Addendum.
  Should Provider lose the ability to satisfy California privacy law, Customer will be told at once.
  Contractor shall disclose any determination that its privacy obligations are beyond it.
  You will hear from us if we are no longer in a position to do what the law asks of a service provider.
stop_and_remediate.right: |
  If we misuse the information, you can make us stop and put it right.
  On notice, Customer may step in to halt any unpermitted use of personal information and repair its effects.
  The Business is entitled to order Service Provider to end and cure any improper handling of the data.
  Customer may take reasonable action to shut down and fix use of the information that it has not allowed.
  Vendor shall let Customer intervene to terminate and redress unapproved processing.
  Customer can require Provider to discontinue a wrongful use and undo the harm.
no_sale.selling: |
  We never trade your data for money or anything else of value.
  Provider shall not rent, license or otherwise commercialise the personal information.
  The information is not for sale, and Vendor will accept no consideration for disclosing it.
  Service Provider is barred from exchanging consumer data for payment.
no_sale.selling + no_sale.sharing: |
  We don't sell personal information or pass it to anyone for targeted ads.
  Provider shall not trade the data for value or disclose it for cross-context behavioural advertising.
  Any sale or sharing of the information by Vendor is forbidden.
  No selling and no sharing, as the CCPA uses those words.
  Service Provider will make no sale of consumer data and will not release it to advertising networks.
  Personal information must not be sold or shared by Contractor.
no_sale.sharing: |
  Provider will not give the information to others for behavioural advertising.
  We never feed your consumers' data to ad networks for targeting across sites.
no_other_purpose.ban: |
  We don't keep, use or reveal the information for anything but delivering the service.
  Provider shall put the data to no end besides those named in this Agreement.
  Vendor may not exploit personal information for its own commercial aims or any aim not listed here.
  Any retention, use or disclosure beyond the contracted business purposes is prohibited.
  Service Provider will hold and employ the information for the stated services and no other reason.
  The data shall not be repurposed by Provider.
  Contractor is forbidden to make secondary use of consumer information.
no_outside_use.ban: |
  The information stays within the dealings between you and us, and we won't use it elsewhere.
  Provider shall not take the data beyond its immediate commercial relationship with Customer.
  Vendor will make no use or disclosure of the information apart from its direct engagement with the Business.
  Use of consumer data outside the parties' own business dealings is forbidden.
  Service Provider must keep the information inside the confines of its relationship with Customer.
no_combining.ban: |
  We don't blend your data with data that we get from anyone else.
  Provider shall keep the information apart from what it collects itself or receives from other clients.
  Vendor may not match, append or link consumer records to data from other sources.
  Service Provider will not enrich or join the information with other data sets.
  Pooling Customer's personal information with that of third parties is prohibited.
  Contractor shall not aggregate the records with information gathered from its own dealings with consumers.
